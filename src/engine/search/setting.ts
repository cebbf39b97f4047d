import type { RepeatPattern } from '../cause/repeats.ts';
import type { Scheduler } from '../scheduler.ts';
import type { TriageSetting } from '../triage/suspect.ts';
import type { Evidence } from '../trial.ts';
import type { Supply } from './lanes.ts';
import type { Probing } from './probing.ts';
import type { ReachSample } from './reach.ts';

export interface SearchSetting extends TriageSetting, Supply {
  readonly scheduler: Scheduler;
  readonly runSeed: number;
  readonly deadline: number;
  readonly sample?: ReachSample | undefined;
  /** Why the property cannot take what the user gave. */
  readonly refusal?: string | undefined;
  readonly screen?: Screen | undefined;
  readonly probing?: Probing | undefined;
}

/** Sees each failure before it is triaged, for a search that starts without known defects. It may add to `known`. */
export interface Screen {
  /** The repeats that a worker may pass over. */
  narrow(patterns: readonly RepeatPattern[]): readonly RepeatPattern[];
  /** Of the failures of one case, those that no known defect accounts for. */
  unexplained(evidence: readonly Evidence[], target: number): Promise<readonly Evidence[]>;
}
