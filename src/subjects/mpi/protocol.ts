import type { Observation } from '../../model/observation.ts';
import type { LibraryFiles } from '../../targets/common/supply.ts';
import type { LibraryFacts } from '../library/ffi/library.ts';

/** The variable that tells a rank what to load and where to report. */
export const CONFIG_VARIABLE = 'SCOTCH_CHECK_RANK';

export interface RankConfig {
  readonly host: string;
  readonly port: number;
  /** A secret that keeps other processes on the machine from connecting as ranks. */
  readonly token: string;
  readonly library: LibraryFiles;
  readonly mpi: string;
}

/** Ranks and the supervisor exchange JSON lines. A rank is sent programs, and sends these events. */
export type RankEvent =
  | {
      readonly kind: 'ready';
      readonly token: string;
      readonly rank: number;
      readonly ranks: number;
      readonly pid: number;
      readonly facts: LibraryFacts;
    }
  /** The place in `routineNames` of the routine that it is about to call. */
  | { readonly kind: 'calling'; readonly routine: number }
  | { readonly kind: 'done'; readonly observation: Observation };
