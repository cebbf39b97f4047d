import { randomInt } from 'node:crypto';
import { availableParallelism } from 'node:os';
import { DEFAULT_MAX_VERTICES, INT32_MAX } from '../inputs/input.ts';
import type { Source } from '../property/cases.ts';
import type { Property } from '../property/property.ts';
import type { Target } from '../subjects/subject.ts';
import type { Lane } from './search/property-search.ts';
import { DEFAULT_TIMEOUT_SECONDS } from './trial.ts';

export const DEFAULT_STORE = 'replays';

/** The least and the most that each numeric setting may be. */
export const BOUNDS = {
  seed: [0, Number.MAX_SAFE_INTEGER],
  runs: [1, INT32_MAX],
  maxVertices: [1, 1_000_000],
  jobs: [1, 1024],
} as const;

export interface RunSettings extends Source {
  readonly properties: readonly Property[];
  /** Specs. None means the default target. */
  readonly targets: readonly string[];
  readonly seed: number;
  /** Without this and `seconds`, each property runs its own default number of cases. */
  readonly runs?: number;
  readonly seconds?: number;
  /** Whether `seconds` only starts once the known defects and the stored replays have run. */
  readonly replaysAreFree?: boolean;
  readonly jobs: number;
  /** Seconds after which a call on a small input is a hang. */
  readonly timeout: number;
  /** Without it, nothing is read or stored. */
  readonly store?: string;
  /** Whether known defects and stored replays are used. */
  readonly useKnown: boolean;
  /** For the report. */
  readonly notes?: readonly string[];
  readonly signal?: AbortSignal;
}

/** Follows a run as it goes. */
export interface Watcher {
  readonly onSetUp?: (step: string) => void;
  readonly onStart?: (targets: readonly Target[], lanes: () => readonly Lane[]) => void;
}

export function withDefaults(given: Partial<RunSettings> & Pick<RunSettings, 'properties'>): RunSettings {
  return {
    ...given,
    targets: given.targets ?? [],
    // Shards have no way to agree on a random seed.
    seed: given.seed ?? (given.shard ? 0 : randomInt(1, 1_000_000_000)),
    maxVertices: given.maxVertices ?? DEFAULT_MAX_VERTICES,
    jobs: given.jobs ?? availableParallelism(),
    timeout: given.timeout ?? DEFAULT_TIMEOUT_SECONDS,
    useKnown: given.useKnown ?? true,
  };
}
