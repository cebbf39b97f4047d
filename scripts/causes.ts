// Measures how a crashing mutant of Scotch is reported: in how many findings, how soon, and where. See docs/figures.md.

import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Command } from 'commander';
import picomatch from 'picomatch';
import { wholeNumberIn } from '../src/cli/values.ts';
import { changeText } from '../src/model/change.ts';
import type { Report } from '../src/model/report.ts';
import { readSource } from '../src/targets/source/read-source.ts';
import { keepSnapshot } from '../src/targets/source/snapshot.ts';
import { Bench } from './mutants/bench.ts';
import { drawMutants, type Mutant, mutated, nameOf } from './mutants/draw.ts';
import { firstResults } from './mutants/in-order.ts';
import { isLocated } from './mutants/located.ts';
import { machine, median, processorSecondsOf, verdict } from './support/measure.ts';
import { inScratch } from './support/scratch.ts';

const GOAL = { median: 1, most: 3, slowdown: 3, located: 0.8 };

const { seed, count, runs, only } = new Command('npm run figures:causes --')
  .requiredOption('--seed <n>', 'of the mutants and of the runs', wholeNumberIn([0, 2 ** 31 - 1]))
  .option('--count <n>', 'crashing mutants', wholeNumberIn([1, 1000]), 20)
  .option('--runs <n>', 'cases per property and target', wholeNumberIn([1, 100_000]), 100)
  .option('--only <glob...>', 'of those mutants, such as "graph_coarsen.c:*"', ['*'])
  .parse()
  .opts<{ seed: number; count: number; runs: number; only: string[] }>();

const bench = await Bench.open({ onProgress: (step) => console.error(step) });
const { snapshot } = await readSource({ kind: 'default' }, {});
const drawn = drawMutants(await bench.sites(), seed);
const crashing = await firstResults(drawn, { jobs: availableParallelism(), count }, async (mutant) => {
  const harm = await bench.harm(mutant);
  return typeof harm !== 'string' && harm.kind === 'crash' ? mutant : undefined;
});

console.log(machine());
const rows: { findings: number; seconds: number; located: boolean; named: boolean }[] = [];
// The first run may also build the mended source.
await reportOn();
const before = await reportOn();
for (const mutant of crashing.filter((one) => picomatch(only)(nameOf(one)))) {
  const { findings: all, seconds } = await reportOn(mutant);
  const findings = all.filter(({ status }) => status === 'new');
  const located = isLocated(findings, mutant, snapshot);
  const named = findings.some(({ change }) => change?.file === mutant.file && change.line === mutant.line);
  rows.push({ findings: findings.length, seconds, located, named });
  const shown = [`${findings.length} new`, `${seconds.toFixed(0)} s`, located ? 'located' : 'not located'];
  console.log(`${nameOf(mutant)} ${mutant.token} to ${mutant.replacement}: ${shown.join(', ')}`);
  for (const { property, clause, site, change } of findings)
    console.log(`    ${property} ${clause} ${site?.function ?? ''} ${change ? changeText(change) : ''}`);
}

const counts = rows.map(({ findings }) => findings);
const clean = (before.seconds + (await reportOn()).seconds) / 2;
const slowdowns = rows.map(({ seconds }) => seconds / clean);
const located = rows.filter((row) => row.located).length;
verdict(Math.min(...counts) > 0, `${counts.filter(Boolean).length} of ${rows.length} are caught`);
verdict(median(counts) <= GOAL.median, `median findings: ${median(counts)}`);
verdict(Math.max(...counts) <= GOAL.most, `most findings: ${Math.max(...counts)}`);
verdict(
  Math.max(...slowdowns) <= GOAL.slowdown,
  `processor time against a clean run of ${clean.toFixed(0)} s: median ${median(slowdowns).toFixed(1)}, most ${Math.max(...slowdowns).toFixed(1)}`,
);
verdict(located >= GOAL.located * rows.length, `located: ${located} of ${rows.length}`);
console.log(
  `a finding names the very line as its change: ${rows.filter(({ named }) => named).length} of ${rows.length}`,
);

/** A run on Scotch's source with that token changed. Its time has any mended or sanitizer build in it, but not the plain one. */
function reportOn(mutant?: Mutant) {
  const files = new Map(snapshot.files);
  if (mutant) {
    const path = `libscotch/${mutant.file}`;
    files.set(path, Buffer.from(mutated(files.get(path)!.toString('latin1'), mutant), 'latin1'));
  }
  return inScratch(async (scratch) => {
    const [tree, file] = [join(scratch, 'tree'), join(scratch, 'report.json')];
    keepSnapshot({ ...snapshot, files }, tree);
    await processorSecondsOf(scratch, 'install', `source:${tree}`);
    const seconds = await processorSecondsOf(
      scratch,
      '--target',
      `source:${tree}`,
      '--seed',
      seed,
      '--runs',
      runs,
      '--json',
      file,
    );
    return { findings: (JSON.parse(readFileSync(file, 'utf8')) as Report).findings, seconds };
  });
}
