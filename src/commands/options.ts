import { randomInt } from 'node:crypto';
import { availableParallelism } from 'node:os';
import type { OnFinding, RunSettings, SearchProgress } from '../engine/settings.ts';
import { DEFAULT_TIMEOUT_SECONDS } from '../engine/trial.ts';
import { DEFAULT_MAX_VERTICES } from '../inputs/input.ts';
import type { Report } from '../model/report.ts';
import type { Target } from '../model/target.ts';
import { selectProperties } from '../property/select.ts';
import type { Suite } from '../property/suite.ts';
import type { Unreadable } from '../store/read.ts';

/** What an entry point hands to every command: the suite, and ways to stop and follow the work. */
export interface Context {
  readonly suite: Suite;
  readonly signal?: AbortSignal | undefined;
  /** Told of each slow step, such as a build, before it starts. */
  readonly onProgress?: (step: string) => void;
  /** Told by `run` of each new finding, while the search goes on. */
  readonly onFinding?: OnFinding;
  readonly onStart?: (start: Start) => void;
  /** Told of each file in the store that a run cannot use. */
  readonly onUnreadable?: (file: Unreadable) => void;
}

/** The targets are open, and cases are about to run. */
export interface Start {
  readonly seed: Report['seed'];
  readonly targets: readonly Target[];
  readonly progress?: () => SearchProgress | undefined;
}

/** Each option means what the flag of the same name does. */
export interface SearchOptions
  extends Partial<
    Pick<RunSettings, 'targets' | 'seed' | 'runs' | 'seconds' | 'maxVertices' | 'jobs' | 'timeout' | 'shard' | 'store'>
  > {
  readonly only?: readonly string[] | undefined;
  readonly known?: boolean | undefined;
}

export interface ReplayOptions extends Pick<SearchOptions, 'targets' | 'timeout' | 'jobs'> {
  readonly store: string;
}

export function settingsOf(options: SearchOptions, { suite, signal }: Context): RunSettings {
  const { runs, seconds, shard, store } = options;
  return {
    suite,
    signal,
    runs,
    seconds,
    shard,
    store,
    properties: selectProperties(suite.properties, options.only ?? []),
    targets: options.targets ?? [],
    // Shards have no way to agree on a random seed.
    seed: options.seed ?? (shard ? 0 : randomInt(1, 1_000_000_000)),
    maxVertices: options.maxVertices ?? DEFAULT_MAX_VERTICES,
    jobs: options.jobs ?? availableParallelism(),
    timeout: options.timeout ?? DEFAULT_TIMEOUT_SECONDS,
    useKnown: options.known ?? true,
  };
}
