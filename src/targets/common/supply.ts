import type { Layer } from '../../model/routines/roles.ts';
import type { Target } from '../../model/target.ts';

/** The files of one build of Scotch. Its width, version and suffix are learnt by loading it, never from here. */
export interface LibraryFiles extends Pick<Target, 'build' | 'mended'> {
  /** Absolute path of the main shared library. */
  readonly path: string;
  /** Loaded globally and in order before it: what it calls but may not name (libm, libz, an error handler). */
  readonly preload: readonly string[];
  /** The suffixes that its exported names show, likeliest first. The loader tries each. */
  readonly suffixes: readonly string[];
  /** The `scotch.h` that belongs to it, where there is one. */
  readonly header?: string;
  /** The real Scotch that it links to, if it is a wrapper. */
  readonly wrapped?: string;
  /** The static library that it was linked from. */
  readonly archive?: string;
  /** The libraries that were built on it. */
  readonly layers?: Readonly<Partial<Record<Layer, string>>>;
  /** Under `mpi:`, the files that define PT-Scotch's routines, those of the other width, and `ptscotch.h`. */
  readonly parallel?: {
    readonly files: readonly string[];
    readonly otherWidth?: readonly string[] | undefined;
    readonly header?: string;
  };
  /** Only for a build of ours: the compiler's message if its source does not build with a suffix, or else empty. */
  readonly suffixFailure?: string;
  /** For a sanitizer build, the library that a process must load before any other. */
  readonly sanitizer?: string;
  /** Only for an instrumented build. */
  readonly probes?: Probes;
}

export interface Probes {
  /** Holds the slot of each block, as 32-bit numbers. */
  readonly slotsFile: string;
  /** The library that holds the counters. It is loaded globally, before the others. */
  readonly counters: string;
  /** Where the slots that have run are marked. */
  readonly reachedFile: string;
}

/** What a target spec stands for, on disk and ready to load. */
export interface Obtained {
  readonly libraries: readonly LibraryFiles[];
  /** What the user should know about it, such as a fallback that was taken. */
  readonly notes: readonly string[];
}

/** How to start an adapter. */
export interface Launch {
  readonly command: readonly [string, ...string[]];
  readonly env?: Readonly<Record<string, string>>;
  /** What the user should know of it, such as whose library it gets. */
  readonly note?: string | undefined;
}

export interface ObtainOptions {
  /** Told of each slow step before it starts. Not called when the cache already holds the target. */
  readonly onProgress?: (step: string) => void;
  readonly signal?: AbortSignal;
}

/** One width of PT-Scotch, and the MPI that it was built for. */
export interface ParallelFiles {
  /** The sequential library. Its layer `parallel` is libptscotch. */
  readonly library: LibraryFiles;
  /** What else a rank loads globally. */
  readonly preload: readonly string[];
  /** The MPI library. */
  readonly mpi: string;
  /** The command that starts ranks, without their count. */
  readonly launcher: readonly [string, ...string[]];
  /** For a job on this machine alone. A launcher of the user's own gets none, since its ranks may be on others. */
  readonly env?: Readonly<Record<string, string>>;
}

/** Where a cache entry is produced. */
export interface Workspace {
  /** Becomes the entry. It is never renamed, because a conda prefix holds its own absolute path. */
  readonly output: string;
  /** Removed afterwards, whatever happens. */
  readonly scratch: string;
  readonly signal: AbortSignal;
  readonly onProgress: (step: string) => void;
}
