// The lines of Scotch that a guided search covers, beside those that Scotch's own tests cover. See docs/figures.md.
import { readFileSync, writeFileSync } from 'node:fs';
import { Command } from 'commander';
import tmp from 'tmp';
import type { Coverage } from '../src/model/coverage.ts';
import type { Report } from '../src/model/report.ts';
import { count, figure } from '../src/support/words.ts';
import { sourceToBuild } from '../src/targets/source/obtain-source.ts';
import { obtainProbed } from '../src/targets/source/probed.ts';
import { readSource } from '../src/targets/source/read-source.ts';
import { obtainCountingBuild } from './coverage/build.ts';
import { ownSuite } from './coverage/own-suite.ts';
import { linesIn } from './coverage/reached.ts';
import { casesIn, machine, scotchCheckWith, verdict } from './support/measure.ts';

const GOAL = 0.9;
const MENDED = { kind: 'default', mended: true } as const;
/** The sequential library, less its Fortran wrappers. */
const COUNTED = /^libscotch\/(?!\w+_f\.c)/;

const {
  time,
  seed,
  report: file,
} = new Command('figures:coverage')
  .option('--time <duration>', 'of the search', '10m')
  .option('--seed <n>', 'of the search', '1')
  .option('--report <file>', 'count the JSON report of a guided search of mended:default, in place of a new search')
  .parse()
  .opts<{ time: string; seed: string; report?: string }>();

const options = { onProgress: (step: string) => console.error(step) };
const build = await obtainCountingBuild(options, sourceToBuild(MENDED, await readSource(MENDED, options)).snapshot);
const suite = await ownSuite(build, options);
const report: Report = file ? JSON.parse(readFileSync(file, 'utf8')) : await search();

// The two builds differ in width and suffix, so a few lines have code in only one.
const searched = linesIn((await obtainProbed(MENDED, { width: 64 }, options)).blocks);
const all = [...linesIn(build.blocks)].filter((line) => COUNTED.test(line) && searched.has(line));
const isPublic = linesIn(build.publicBlocks);
const reachable = all.filter((line) => isPublic.has(line));

console.log(machine());
for (const { status, property, clause, seed } of report.findings)
  if (status !== 'known') console.log(`${status} finding: ${property} ${clause} ${seed}`);
if (suite.failing.length > 0) console.log(`Of Scotch's own tests, these failed: ${suite.failing.join(', ')}`);
console.log(`        Scotch's own tests reach ${shares(suite)}`);
verdict(
  ranOf(report.coverage![0]!, reachable) >= GOAL * reachable.length,
  `a search of ${report.seconds.toFixed(0)} s (${count(casesIn(report), 'case')}) reaches ${shares(report.coverage![0]!)}`,
);

/** No seed repeats what a guided search finds, so the store and the report stay if it found something. */
async function search(): Promise<Report> {
  const store = tmp.dirSync({ prefix: 'scotch-check-coverage', unsafeCleanup: true });
  const args = ['--guided', '--target', 'mended:default', '--time', time, '--seed', seed];
  const { report } = await scotchCheckWith(store.name, ...args);
  if (report.findings.every(({ status }) => status === 'known')) store.removeCallback();
  else {
    writeFileSync(`${store.name}.json`, JSON.stringify(report));
    console.log(`What was found is in the store ${store.name}, and in the report ${store.name}.json`);
  }
  return report;
}

function ranOf({ files }: Pick<Coverage, 'files'>, lines: readonly string[]): number {
  const missed = new Set(files.flatMap((one) => one.missed.map((line) => `${one.file}:${line}`)));
  return lines.filter((line) => !missed.has(line)).length;
}

function shares(coverage: Pick<Coverage, 'files'>): string {
  const share = (lines: readonly string[]) =>
    `${figure(ranOf(coverage, lines))} of ${figure(lines.length)} (${((100 * ranOf(coverage, lines)) / lines.length).toFixed(1)}%)`;
  return `${share(reachable)} lines that a public call can reach, and ${share(all)} in all`;
}
