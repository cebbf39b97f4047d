import type { CaseInputs } from '../../inputs/record.ts';
import { CORRUPT_MEMORY, failAlike } from '../../model/failure.ts';
import type { Workload } from '../../property/workload.ts';
import { type Evidence, unexplained } from '../trial.ts';
import type { Paired } from './ratios.ts';
import { areIdentical, type Prepared, prepare, type Reading, read } from './reading.ts';
import { type Pair, type Side, waiverOn } from './sides.ts';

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
  const waivers = await Promise.all([pair.baseline, pair.target].map((side) => waiverOn(side, workload.property)));
  const runners = [pair.baseline, pair.target].map((side) => runnerOn(side, timeoutShare));
  // An adapter's time includes its own work, so it says nothing beside that of a library.
  const isLikeForLike = !pair.baseline.target.binding === !pair.target.target.binding;
  let turns = 0;
  try {
    return await use(async (inputs) => {
      const prepared = prepare(workload, inputs);
      if (waivers.some((waiver) => waiver.avoids(prepared.decoded))) return { kind: 'excluded' };
      const readings: Reading[] = [];
      for (const side of turns++ % 2 ? [1, 0] : [0, 1])
        readings[side] = await runners[side]!.read(prepared, readings[1 - side]);
      const [before = [], after = []] = readings.map(({ evidence }, side) => unexplained(evidence, waivers[side]!));
      const fault = after.find(({ failure }) => !before.some((other) => failAlike(other.failure, failure)));
      if (fault) return { kind: 'fault', evidence: fault };
      if (before[0]) return { kind: 'unsound', evidence: before[0] };
      return outcomeOf(readings[0]!, readings[1]!, isLikeForLike);
    });
  } finally {
    for (const runner of runners) runner.giveBack();
  }
}

/** Runs cases on one build, in a process that is replaced once a case may have corrupted it. */
export function runnerOn({ rechecker: { bed }, at }: Side, timeoutShare = 1) {
  let session = bed.subject.borrow();
  return {
    giveBack: () => session.giveBack('clean'),
    async read(prepared: Prepared, other?: Reading): Promise<Reading> {
      const reading = await read(session, prepared, at, bed.timeout * timeoutShare, other);
      if (reading.evidence.some(({ failure }) => CORRUPT_MEMORY.includes(failure.symptom))) {
        session.giveBack('failed');
        session = bed.subject.borrow();
      }
      return reading;
    },
  };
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
