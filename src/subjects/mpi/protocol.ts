import type { Observation } from '../../model/observation.ts';
import type { Program, ThreadLevel } from '../../model/program.ts';
import type { LibraryFiles } from '../../targets/common/supply.ts';
import type { LibraryFacts } from '../library/ffi/library.ts';

/** How the ranks of a job start MPI. */
export interface Start {
  readonly level: ThreadLevel;
  /** The library of `native/mpi-watch.c`. With it, a program's thread level is only pretended. */
  readonly watch?: string;
}

/** The output of a watched job: how many MPI calls came from Scotch's own threads. */
export const CALLS_FROM_THREADS = 'callsFromThreads';

/** What to load and where to report. It is a rank's one argument, as JSON in base64url. */
export interface RankConfig extends Start {
  readonly host: string;
  readonly port: number;
  /** A secret that keeps other processes on the machine from connecting as ranks. */
  readonly token: string;
  readonly library: LibraryFiles;
  readonly mpi: string;
}

/** One case for a rank, or for all of them. `watched` is a block of an instrumented build. */
export interface RankCase {
  readonly program: Program;
  readonly watched?: number | undefined;
}

/** What a rank says first. An adapter gives no `facts`. */
export interface Ready {
  readonly rank: number;
  readonly ranks: number;
  readonly pid: number;
  readonly facts?: LibraryFacts;
}

/** Ranks and the supervisor exchange JSON lines. A rank is sent cases, and sends these events. */
export type RankEvent =
  | (Ready & { readonly kind: 'ready'; readonly token: string })
  /** The place in `routineNames` of the routine that it is about to call. */
  | { readonly kind: 'calling'; readonly routine: number }
  | { readonly kind: 'done'; readonly observation: Observation };
