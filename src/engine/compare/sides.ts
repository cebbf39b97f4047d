import type { Target } from '../../model/target.ts';
import type { Rechecker } from '../replay/rechecker.ts';

/** One width of one build. */
export interface Side {
  readonly rechecker: Rechecker;
  /** Its index among the targets of the rechecker's subject. */
  readonly at: number;
  readonly target: Target;
}

export interface Pair {
  readonly baseline: Side;
  readonly target: Side;
}

export function sidesOf(recheckers: readonly Rechecker[]): Side[] {
  return recheckers.flatMap((rechecker) =>
    rechecker.bed.subject.targets.map((target, at) => ({ rechecker, at, target })),
  );
}

/** Each width of the target, with the same width of the baseline if it has that, and else with another. */
export function pairsOf(baselines: readonly Rechecker[], targets: readonly Rechecker[]): Pair[] {
  const offered = sidesOf(baselines);
  return sidesOf(targets).map((target) => ({
    target,
    baseline: offered.find((side) => side.target.width === target.target.width) ?? offered[0]!,
  }));
}
