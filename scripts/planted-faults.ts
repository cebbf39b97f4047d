import { execa } from 'execa';
import tmp from 'tmp';
import type { Report } from '../src/report/report.ts';
import { packagePath } from '../src/support/package-root.ts';
import { type Fault, faultSource, faults, shortcomings } from './support/faults.ts';
import { plant } from './support/plant.ts';

// Plants each fault in a copy of Scotch that also has the known defects, and prints what a run makes of it.
// Usage: node dist/scripts/planted-faults.js [options for each run, such as --seed 1 --runs 500]

console.log('| Routine | Fault | Caught | Clause | Vertices | Edges | Executions | Seconds |');
console.log('|---|---|---|---|--:|--:|--:|--:|');
for (const fault of faults) {
  const { exitCode, report } = await runWith(fault);
  const misses = shortcomings(fault, exitCode, report);
  if (misses.length > 0) process.exitCode = 1;
  const { clause, size, executions } = report.findings.find(({ status }) => status === 'new') ?? {};
  const caught = misses.length === 0 ? 'yes' : `NO, on seed ${report.seed} (${misses.join('; ')})`;
  const figures = [size?.vertices, size?.edges, executions, report.seconds.toFixed(1)];
  console.log(`| ${[fault.routine, fault.kind, caught, clause, ...figures].join(' | ')} |`);
}

async function runWith(fault: Fault): Promise<{ exitCode: number | undefined; report: Report }> {
  const folder = tmp.dirSync({ prefix: 'scotch-check-fault', unsafeCleanup: true });
  try {
    const target = await plant(faultSource(fault), folder.name);
    const options = ['--target', target, '--only', fault.property, '--json', '-', ...process.argv.slice(2)];
    const command = [packagePath('dist', 'src', 'cli', 'main.js'), ...options];
    const { exitCode, stdout, stderr } = await execa(process.execPath, command, { cwd: folder.name, reject: false });
    if (stdout === '') throw new Error(`The run on ${fault.routine} ${fault.kind} gave no report.\n${stderr}`);
    return { exitCode, report: JSON.parse(stdout) as Report };
  } finally {
    folder.removeCallback();
  }
}
