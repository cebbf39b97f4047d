// Scores scotch-check and Scotch's own tests on one-token mutants of Scotch. See docs/figures.md.
import { availableParallelism } from 'node:os';
import { Command, Option } from 'commander';
import picomatch from 'picomatch';
import { wholeNumberIn } from '../src/cli/values.ts';
import { FixableError } from '../src/support/fixable-error.ts';
import { UserError } from '../src/support/user-error.ts';
import { count } from '../src/support/words.ts';
import { Bench } from './mutants/bench.ts';
import { drawMutants, nameOf } from './mutants/draw.ts';
import { firstResults } from './mutants/in-order.ts';
import { mutantLine, type Row, scoresTable } from './mutants/tables.ts';
import { machine, verdict } from './support/measure.ts';

const GOAL_PERCENT = 95;

const command = new Command('npm run figures:mutants --')
  .description("Scores scotch-check and Scotch's own tests on harmful mutants. Results are cached, so a run resumes.")
  .requiredOption('--seed <n>', 'of the mutants, and of run and compare', wholeNumberIn([0, 2 ** 31 - 1]))
  .option('--count <n>', 'harmful mutants', wholeNumberIn([1, 1000]), 60)
  .option('--jobs <n>', 'mutants at once', wholeNumberIn([1, 256]), availableParallelism())
  .addOption(
    new Option('--stage <name>', "only find the harmful mutants, or then run only Scotch's tests or only ours").choices(
      ['harm', 'tests', 'score'],
    ),
  )
  .option('--only <glob...>', 'score these mutants again, such as "graph_coarsen.c:*"')
  .exitOverride(({ exitCode }) => process.exit(exitCode && 2))
  .parse();
const options = command.opts<{ seed: number; count: number; jobs: number; stage?: string; only?: string[] }>();
const { seed, jobs, stage, only } = options;

try {
  await measure(await Bench.open({ onProgress: (step) => console.error(step) }));
} catch (error) {
  if (!(error instanceof FixableError)) throw error;
  command.error(error.message);
}

async function measure(bench: Bench): Promise<void> {
  let rows = await harmfulMutants(bench);
  if (only) rows = rows.filter(({ mutant }) => picomatch(only)(nameOf(mutant)));
  if (rows.length === 0)
    throw new UserError(`No harmful mutant matches ${only?.join(' ')}.`, 'List them with --stage harm.');
  if (!stage || stage === 'tests') {
    const { passing, failing } = await bench.ownTests();
    const leftOut = failing.length > 0 ? `; left out, since they fail unmutated: ${failing.join(', ')}` : '';
    console.log(`Scotch has ${count(passing.length, 'test')}${leftOut}`);
    rows = await forEach(rows, async ({ mutant }) => ({ tests: { failing: await bench.failingTest(mutant) } }));
  }
  if (!stage || stage === 'score')
    rows = await forEach(rows, async ({ mutant, harm }) => ({ score: await bench.score(mutant, harm, seed, !!only) }));
  console.log(`\n${scoresTable(rows)}\n`);
  if (!rows[0]!.score) return;
  const missed = rows.filter(({ score }) => !score?.caught);
  for (const row of missed) console.log(`${mutantLine(row)}\n    ${bench.buildOf(row.mutant)}`);
  const caught = rows.length - missed.length;
  verdict(
    100 * caught >= GOAL_PERCENT * rows.length,
    `scotch-check catches ${caught} of ${count(rows.length, 'harmful mutant')}; the goal is ${GOAL_PERCENT}%`,
  );
}

async function harmfulMutants(bench: Bench): Promise<Row[]> {
  const mutants = drawMutants(await bench.sites(), seed);
  const rows = await firstResults(mutants, options, async (mutant) => {
    const harm = await bench.harm(mutant);
    if (typeof harm === 'string') return undefined;
    if (!only) console.error(mutantLine({ mutant, harm }));
    return { mutant, harm };
  });
  const drawn = mutants.indexOf(rows.at(-1)!.mutant) + 1;
  console.log(machine());
  console.log(`Seed ${seed}: of ${count(mutants.length, 'site')}, ${drawn} drawn and ${rows.length} harmful`);
  return rows;
}

function forEach(rows: readonly Row[], work: (row: Row) => Promise<Partial<Row>>): Promise<Row[]> {
  return firstResults(rows, { jobs }, async (row) => {
    const started = performance.now();
    const done = { ...row, ...(await work(row)) };
    console.error(`${mutantLine(done)} (${((performance.now() - started) / 1000).toFixed(0)} s)`);
    return done;
  });
}
