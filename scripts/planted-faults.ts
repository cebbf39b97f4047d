import { Command, InvalidArgumentError } from 'commander';
import { execa } from 'execa';
import picomatch from 'picomatch';
import { baselineOutcome } from './faults/baseline.ts';
import { buildDecoys, buildFault, type Report, realFor, reportOf } from './faults/bench.ts';
import { type Fault, readCatalog } from './faults/catalog.ts';
import type { Build } from './faults/compile.ts';
import { needsMpi } from './faults/compile.ts';
import { disproveDecoy, disproveFault } from './faults/prove.ts';
import { type Outcome, outcomeOf, scoreOf } from './faults/score.ts';
import { BUILDS_HEADING, buildLine, type Row, scoresTable } from './faults/tables.ts';

// Nothing here or in faults/ imports the harness: it is run as a command, and judged by its JSON report.

const command = new Command('npm run figures:faults --')
  .description('Scores scotch-check on the catalog of planted faults. Exits 1 unless F1 is 1 on each seed.')
  .option('--check', 'prove each entry in plain C instead')
  .option('--full', "run every property on each fault, not only its family's")
  .option('--quick', 'on later seeds, first try the start of the property that caught the fault')
  .option('--seeds <list>', 'such as 1,2,3', parseSeeds, [1, 2, 3, 4, 5])
  .option('--only <glob...>', 'entries such as coloring/spins, "mesh/*", "decoys/*" or unplanted', ['**'])
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2))
  .parse();

const { check, full, quick, seeds, only } = command.opts<{
  check?: true;
  full?: true;
  quick?: true;
  seeds: number[];
  only: string[];
}>();
const isChosen = picomatch(only);
const catalog = readCatalog();
const decoys = catalog.decoys.filter(({ name }) => isChosen(name));
const faults = await withoutUnbuildable(catalog.faults.filter(({ name }) => isChosen(name)));
if (faults.length + decoys.length === 0 && (check || !isChosen('unplanted')))
  command.error(
    `Nothing to run matches ${only.join(' ')}. An entry is named after its file in native/faults, without .c.`,
  );

process.exitCode = (await (check ? proveAll() : scoreAll())) ? 0 : 1;

async function proveAll(): Promise<boolean> {
  const allDecoys = { 32: await buildDecoys(catalog.decoys, 32), 64: await buildDecoys(catalog.decoys, 64) };
  let proved = true;
  const tell = (name: string, flaws: string[]) => {
    console.log(flaws.length === 0 ? `proved    ${name}` : `UNPROVED  ${name}: ${flaws.join('; ')}`);
    proved &&= flaws.length === 0;
  };
  for (const fault of faults) tell(fault.name, await disproveFault(fault, allDecoys[fault.width]));
  for (const decoy of decoys) tell(decoy.name, await disproveDecoy(decoy));
  return proved;
}

async function scoreAll(): Promise<boolean> {
  const rows: Row[] = [];
  const measure = async (name: string, build: Build, fault?: Fault) => {
    const harness: Outcome[] = [];
    const baseline: Outcome[] = [];
    const family = fault && !full ? ['--only', `${fault.family}/*`] : [];
    let shortCut: string[] | undefined;
    for (const seed of seeds) {
      const run = (selection: string[]) => reportOf('--target', build.target, '--seed', `${seed}`, ...selection);
      let outcome = shortCut && outcomeOf(fault, (await run(shortCut)).findings);
      if (!outcome?.caught) {
        const report = await run(family);
        outcome = outcomeOf(fault, report.findings);
        if (quick) shortCut = shortCutTo(outcome, report);
      }
      harness.push(outcome);
      baseline.push(await baselineOutcome(fault, build, seed));
    }
    rows.push({ name, harness, baseline });
    console.log(buildLine(rows.at(-1)!));
  };
  console.log(BUILDS_HEADING);
  for (const fault of faults) await measure(fault.name, await buildFault(fault), fault);
  if (decoys.length > 0) await measure(`decoys (${decoys.length})`, await buildDecoys(decoys));
  const real = await realFor({ width: 32 });
  if (isChosen('unplanted')) await measure('unplanted', { target: real, wrapper: real });
  console.log(`\n${scoresTable(rows, seeds)}`);
  return scoreOf(rows.flatMap(({ harness }) => harness)).f1 === 1;
}

/** A run with fewer cases has the first cases of the whole run, so it cannot catch more. */
function shortCutTo({ caught }: Outcome, { results }: Report): string[] | undefined {
  const result = results.find(({ property }) => property === caught?.property);
  if (!caught || !result?.cases) return undefined;
  return ['--only', result.property, '--runs', `${Math.min(result.cases, 8 * caught.cases + 200)}`];
}

async function withoutUnbuildable(all: Fault[]): Promise<Fault[]> {
  const { failed } = await execa('mpicc', ['--version'], { reject: false });
  const skipped = all.filter(({ family }) => failed && needsMpi(family));
  for (const { name } of skipped) console.log(`Skipped ${name}: it needs MPI, and there is no mpicc.`);
  return all.filter((fault) => !skipped.includes(fault));
}

function parseSeeds(text: string): number[] {
  if (!/^\d+(,\d+)*$/.test(text)) throw new InvalidArgumentError('Give whole numbers with commas between them.');
  return text.split(',').map(Number);
}
