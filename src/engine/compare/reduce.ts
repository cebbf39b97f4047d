import type { InputDefinition } from '../../inputs/input.ts';
import type { Pass } from '../../inputs/pass.ts';
import type { CaseInputs } from '../../inputs/record.ts';
import { SIMPLE_SEEDS } from '../../inputs/scalars/seed.ts';
import type { Measure } from '../../model/measure.ts';
import type { Workload } from '../../property/workload.ts';
import { scramble } from '../../support/scramble.ts';
import { shrink } from '../triage/shrink.ts';
import { TIMEOUT_SHARE } from '../trial.ts';
import { type Duel, withDuel } from './duel.ts';
import { exceedsGrain, isClear, logRatios, type Paired, ratioOf } from './ratios.ts';
import type { Pair } from './sides.ts';

/** The chance that a sound build fails the replay of a loss, for each of its cases. */
const REPLAY_RISK = 1e-3;

/** After so many of Scotch's seeds, a case is judged: for the record, and while shrinking. */
const LOOKS = { record: [6, 10, 16, 24, 40, 64], shrink: [1, 3, 6, 10] };
/** In vertices that are run, of which each run also costs `perRun`. */
const BUDGET = { least: 60_000, perVertex: 24, perRun: 200 };
/** Every try takes several runs on both builds, so a pass ends after this many refusals in a row. */
const PATIENCE = 8;

export interface LossTask {
  readonly workload: Workload;
  readonly pair: Pair;
  readonly measure: Measure;
  readonly threshold: number;
}

/** One case on which the loss is clear, over several of Scotch's seeds. */
export interface Shown {
  readonly inputs: CaseInputs;
  readonly runs: readonly Run[];
}

export type Run = Paired & { readonly seed: number };

/** Whether runs of one case show the loss. A replay asks the same. */
export function showsLoss(runs: readonly Paired[], measure: Measure, threshold: number): boolean {
  return isClear(logRatios(runs, measure), measure, threshold, REPLAY_RISK) && exceedsGrain(runs, measure);
}

/** Runs a case in fresh processes, with seeds that no shrink has used, until the loss is clear or unlikely. */
export function showLoss(task: LossTask, inputs: CaseInputs): Promise<Shown | undefined> {
  const { workload, pair, measure, threshold } = task;
  return withDuel(workload, pair, async (duel) => {
    const runs: Run[] = [];
    for (const look of LOOKS.record) {
      if (!(await extend(runs, look, task, duel, inputs, 1))) return undefined;
      if (showsLoss(runs, measure, threshold)) return { inputs: { ...inputs, seed: runs[0]!.seed }, runs };
      const { high = 0 } = ratioOf(logRatios(runs, measure), 0.2);
      if (high < 1 + threshold || !exceedsGrain(runs, measure)) break;
    }
    return undefined;
  });
}

/** The smallest case found on which the loss is still clear, and how many runs that took. */
export async function reduceLoss(task: LossTask, start: Shown): Promise<{ shown: Shown; executions: number }> {
  const { input } = task.workload.property;
  const budget = BUDGET.least + BUDGET.perVertex * input.size(start.inputs).vertices;
  const impatient: InputDefinition<CaseInputs> = { ...input, passes: input.passes.map(withPatience) };
  const kept: CaseInputs[] = [];
  let spent = 0;
  let executions = 0;
  const test = (duel: Duel) => async (candidate: CaseInputs) => {
    // A case is judged over many seeds, so its own plays no part.
    if (candidate.seed !== SIMPLE_SEEDS[0]) return 'fails';
    if (spent > budget) return 'stop';
    if (input.problem(candidate)) return 'passes';
    const runs: Run[] = [];
    const isWorse = await isSurelyWorse(runs, task, duel, candidate);
    executions += runs.length;
    spent += Math.max(1, runs.length) * (BUDGET.perRun + input.size(candidate).vertices);
    if (isWorse) kept.push(candidate);
    return isWorse ? 'fails' : 'passes';
  };
  const first = { ...start.inputs, seed: SIMPLE_SEEDS[0]! };
  await withDuel(task.workload, task.pair, (duel) => shrink(impatient, first, test(duel)), TIMEOUT_SHARE.search);
  // The shrink may have followed the luck of its own seeds. If so, go back along its path, in growing steps.
  for (let back = 1; back <= kept.length; back *= 2) {
    const shown = await showLoss(task, kept.at(-back)!);
    if (shown) return { shown, executions };
  }
  return { shown: start, executions };
}

/** Stricter than `showsLoss`, so that the case that a shrink ends on is not at the very edge. */
async function isSurelyWorse(runs: Run[], task: LossTask, duel: Duel, inputs: CaseInputs): Promise<boolean> {
  const { measure, threshold } = task;
  for (const look of LOOKS.shrink) {
    if (!(await extend(runs, look, task, duel, inputs, 2))) return false;
    const { ratio, low = 0 } = ratioOf(logRatios(runs, measure), 0.05);
    if (look === 1 ? ratio <= 1 : ratio < 1 + threshold || !exceedsGrain(runs, measure)) return false;
    if (low >= 1 + threshold) return true;
  }
  return false;
}

/** Adds runs until there are `count`. False if one could not be measured. */
async function extend(runs: Run[], count: number, task: LossTask, duel: Duel, inputs: CaseInputs, stream: number) {
  while (runs.length < count) {
    const seed = scramble(1000 * stream + runs.length) >>> 1;
    const outcome = await duel({ ...inputs, seed });
    if (outcome.kind !== 'measured' || logRatios([outcome], task.measure).length === 0) return false;
    runs.push({ seed, baseline: outcome.baseline, target: outcome.target });
  }
  return true;
}

function withPatience<T>(pass: Pass<T>): Pass<T> {
  return function* (value) {
    const candidates = pass(value);
    let refusals = 0;
    for (let step = candidates.next(); !step.done && refusals < PATIENCE; ) {
      const isKept = yield step.value;
      refusals = isKept ? 0 : refusals + 1;
      step = candidates.next(isKept);
    }
  };
}
