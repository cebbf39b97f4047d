// The lines of Scotch that a search covers, beside those that Scotch's own tests cover. See docs/figures.md.
import { writeFileSync } from 'node:fs';
import { loadavg } from 'node:os';
import { Command } from 'commander';
import { groupedBy } from '../src/support/grouped.ts';
import { UserError } from '../src/support/user-error.ts';
import { count } from '../src/support/words.ts';
import { obtainCountingBuild } from './coverage/build.ts';
import type { Line } from './coverage/lines.ts';
import { ownSuite } from './coverage/own-suite.ts';
import { searchCounting } from './coverage/search.ts';
import { machine, verdict } from './support/measure.ts';

const GOAL = 0.8;
const FILES_SHOWN = 20;

const command = new Command('figures:coverage')
  .exitOverride(({ exitCode }) => process.exit(exitCode && 2))
  .option('--time <duration>', 'of the search', '5m')
  .option('--seed <n>', 'of the search', '1')
  .option('--jobs <n>', 'workers at once')
  .option('--only <glob>', 'search with these properties alone')
  .option('--unreached <file>', 'write each line that the search missed, as FILE:LINE FUNCTION')
  .parse();
const { unreached, ...search } = command.opts<Record<string, string>>();

try {
  await measure();
} catch (error) {
  if (!(error instanceof UserError)) throw error;
  command.error(error.message);
}

async function measure(): Promise<void> {
  const options = { onProgress: (step: string) => console.error(step) };
  const root = await obtainCountingBuild(options);
  const suite = await ownSuite(root, options);
  options.onProgress(`Searching for ${search.time}`);
  const args = Object.entries(search).flatMap(([name, value]) => [`--${name}`, value]);
  const { report, lines } = await searchCounting(root, args);

  console.log(`${machine()}; load ${loadavg()[1]!.toFixed(1)} over the last 5 minutes`);
  console.log(fileTable(lines, suite.lines));
  for (const { status, property, clause, seed } of report.findings)
    if (status !== 'known') console.log(`${status} finding: ${property} ${clause} ${seed}`);
  if (suite.failing.length > 0) console.log(`Of Scotch's own tests, these failed: ${suite.failing.join(', ')}`);
  const cases = report.results.reduce((total, { executed }) => total + executed, 0);
  console.log(`        Scotch's own tests reach ${share(suite.lines)}`);
  verdict(
    missed(lines).length <= (1 - GOAL) * lines.length,
    `a search of ${search.time} (${count(cases, 'case')}) reaches ${share(lines)}; the goal is ${100 * GOAL}%`,
  );
  const place = ({ file, number, functions }: Line) => `${file}:${number} ${functions.join(' ')}\n`;
  if (unreached) writeFileSync(unreached, missed(lines).map(place).join(''));
}

function fileTable(lines: readonly Line[], ofSuite: readonly Line[]): string {
  const rows = groupedBy(lines, ({ file }) => file)
    .toSorted((left, right) => missed(right).length - missed(left).length)
    .slice(0, FILES_SHOWN)
    .map((ofFile) => {
      const { file } = ofFile[0]!;
      return [file, ofFile.length, missed(ofFile).length, missed(ofSuite.filter((line) => line.file === file)).length];
    });
  return [['file', 'lines', 'search misses', 'tests miss'], ...rows]
    .map(([file, ...numbers]) => String(file).padEnd(28) + numbers.map((cell) => String(cell).padStart(15)).join(''))
    .join('\n');
}

function missed(lines: readonly Line[]): Line[] {
  return lines.filter(({ isReached }) => !isReached);
}

function share(lines: readonly Line[]): string {
  const covered = lines.length - missed(lines).length;
  return `${((100 * covered) / lines.length).toFixed(1)}%: ${count(covered, 'line')} of ${lines.length.toLocaleString('en-US')}`;
}
