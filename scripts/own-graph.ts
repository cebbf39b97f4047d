// --graph: how a large graph's failure shrinks, and how time and memory grow with the graph.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import tmp from 'tmp';
import { packagePath } from '../src/support/package-root.ts';
import { gridWithPair } from './support/grid.ts';
import { machine, scotchCheck, verdict } from './support/measure.ts';

/** Loaded before the command, so that it tells its peak memory in KiB as it ends. */
const TELL_MEMORY = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

const folder = tmp.dirSync({ prefix: 'scotch-check-figures', unsafeCleanup: true });
console.log(machine());

const started = performance.now();
const { report } = await scotchCheck(
  '--graph',
  write(10_000),
  '--no-known',
  '--seed',
  1,
  '--only',
  'ordering/bijective',
);
const seconds = (performance.now() - started) / 1000;
const vertices = report.findings.find(({ symptom }) => symptom === 'crash')?.size.vertices ?? Number.NaN;
verdict(
  vertices <= 5 && seconds < 60,
  `10,000 vertices with an isolated pair shrink to ${vertices} in ${seconds.toFixed(1)} s`,
);

const small = await cost(100_000);
const large = await cost(1_000_000);
const figures = [small, large]
  .map((one) => `${one.seconds.toFixed(1)} s and ${Math.round(one.megabytes)} MiB`)
  .join(', then ');
verdict(
  large.seconds < 15 * small.seconds && large.megabytes < 15 * small.megabytes,
  `100,000 and 1,000,000 vertices, read, colored and given a verdict: ${figures}`,
);
folder.removeCallback();

function write(size: number): string {
  const file = join(folder.name, `${size}.grf`);
  writeFileSync(file, gridWithPair(size));
  return file;
}

async function cost(size: number): Promise<{ seconds: number; megabytes: number }> {
  const options = ['--graph', write(size), '--only', 'coloring/valid', '--runs', '1', '--store', folder.name];
  const { stderr, durationMs } = await execa(process.execPath, [
    '--import',
    TELL_MEMORY,
    packagePath('dist', 'src', 'cli', 'main.js'),
    ...options,
  ]);
  return { seconds: durationMs / 1000, megabytes: Number(stderr.split('\n').at(-1)) / 1024 };
}
