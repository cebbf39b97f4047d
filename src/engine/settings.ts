import { MOST_RANKS } from '../inputs/distribution/input.ts';
import { INT32_MAX, MOST_VERTICES } from '../inputs/input.ts';
import type { OwnGraph } from '../inputs/own/own-graph.ts';
import { MOST_THREADS } from '../inputs/scalars/threads.ts';
import type { Finding } from '../model/finding.ts';
import type { Source } from '../property/cases.ts';
import type { Property } from '../property/property.ts';
import type { Suite } from '../property/suite.ts';

/** The least and the most that each numeric setting may be. */
export const BOUNDS = {
  seed: [0, Number.MAX_SAFE_INTEGER],
  runs: [1, INT32_MAX],
  maxVertices: [1, MOST_VERTICES],
  jobs: [1, 1024],
  parts: [1, 1_000_000],
  threads: [1, MOST_THREADS],
  ranks: [1, MOST_RANKS],
} as const;

export interface RunSettings extends Source {
  readonly suite: Suite;
  /** Those of the suite to search. */
  readonly properties: readonly Property[];
  /** Specs. None means the default target. */
  readonly targets: readonly string[];
  /** With any, each case has one of these in place of a generated graph. */
  readonly graphs?: readonly OwnGraph[];
  readonly seed: number;
  /** Without this and `seconds`, each property runs its own default number of cases. */
  readonly runs?: number;
  readonly seconds?: number;
  /** Whether `seconds` only starts once the known defects and the stored replays have run. */
  readonly replaysAreFree?: boolean;
  readonly jobs: number;
  /** Whether the search is steered by what Scotch executes. */
  readonly guided?: boolean | undefined;
  /** The spec of the source whose differences from the target's a guided search aims at. */
  readonly baseline?: string | undefined;
  /** Seconds after which a call on a small input is a hang. */
  readonly timeout: number;
  /** Without it, nothing is read or stored. */
  readonly store?: string;
  /** Whether known defects and stored replays are used. */
  readonly useKnown: boolean;
  readonly signal?: AbortSignal;
  /** The run stops once its first new finding is shrunk. */
  readonly failFast?: boolean | undefined;
  readonly onFinding?: OnFinding | undefined;
}

/** The reason of the abort with which `--fail-fast` ends a run. */
export const FAILED_FAST = new Error('the run stopped at its first new finding');

/** Told of a new finding when a fresh worker has confirmed it, and again when it is shrunk and saved. */
export type OnFinding = (finding: Finding, stage: 'confirmed' | 'shrunk') => void;

export interface SearchProgress {
  readonly cases: number;
  readonly found: number;
  /** The id of a property whose failure is being shrunk. */
  readonly shrinking: string | undefined;
}
