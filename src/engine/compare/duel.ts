import type { CaseInputs } from '../../inputs/record.ts';
import { failAlike } from '../../model/failure.ts';
import type { Workload } from '../../property/workload.ts';
import type { Evidence } from '../trial.ts';
import type { Paired } from './ratios.ts';
import { areIdentical, prepare, type Reading, reader } from './reading.ts';
import { Runner } from './runner.ts';
import type { Pair, Side } from './sides.ts';

/** What became of one case on two builds. */
export type Outcome =
  | ({ readonly kind: 'measured'; readonly identical: boolean } & Paired)
  /** `fault`: only the target fails in this way. `unsound`: the baseline fails, and no known defect says why. */
  | { readonly kind: 'fault' | 'unsound'; readonly evidence: Evidence }
  /** A known defect is in the way. */
  | { readonly kind: 'excluded' }
  | { readonly kind: 'unsupported'; readonly reason: string; readonly isLost: boolean };

export type Duel = (inputs: CaseInputs) => Promise<Outcome>;

/**
 * Lends `use` a way to run cases on both builds. The two processes get the same cases in the same order, since in
 * some releases a result depends on earlier calls. They take turns to go first, so that both meet the same machine.
 */
export async function withDuel<T>(
  workload: Workload,
  pair: Pair,
  use: (duel: Duel) => Promise<T>,
  timeoutShare = 1,
): Promise<T> {
  const sides = [pair.baseline, pair.target];
  const runners = sides.map((side) => new Runner(side));
  // An adapter's time includes its own work, so it says nothing beside that of a library.
  const isLikeForLike = !pair.baseline.target.binding === !pair.target.target.binding;
  let turns = 0;
  try {
    return await use(async (inputs) => {
      const prepared = prepare(workload, inputs);
      for (const { rechecker, at } of sides)
        if (await rechecker.touches(workload.property, prepared.decoded, at)) return { kind: 'excluded' };
      const readings: Reading[] = [];
      for (const side of turns++ % 2 ? [1, 0] : [0, 1])
        readings[side] = await runners[side]!.run(reader(prepared, readings[1 - side]), timeoutShare);
      const [before = [], after = []] = await Promise.all(readings.map((one, side) => unexplained(one, sides[side]!)));
      const fault = after.find(({ failure }) => !before.some((other) => failAlike(other.failure, failure)));
      if (fault) return { kind: 'fault', evidence: fault };
      if (before[0]) return { kind: 'unsound', evidence: before[0] };
      return outcomeOf(readings[0]!, readings[1]!, isLikeForLike);
    });
  } finally {
    for (const runner of runners) runner.close();
  }
}

async function unexplained({ evidence }: Reading, { rechecker, at }: Side): Promise<Evidence[]> {
  const explainers = await Promise.all(evidence.map((one) => rechecker.explainers(one, at)));
  return evidence.filter((_, place) => explainers[place]!.length === 0);
}

function outcomeOf(before: Reading, after: Reading, isLikeForLike: boolean): Outcome {
  if (before.observation.kind === 'unsupported')
    return { kind: 'unsupported', reason: `on the baseline, ${before.observation.reason}`, isLost: false };
  if (after.observation.kind === 'unsupported')
    return { kind: 'unsupported', reason: after.observation.reason, isLost: !after.observation.byDesign };
  if (!before.measures || !after.measures) return { kind: 'excluded' };
  const identical = areIdentical(before.observation, after.observation);
  const target = isLikeForLike ? after.measures : { ...after.measures, time: undefined };
  return { kind: 'measured', identical, baseline: before.measures, target };
}
