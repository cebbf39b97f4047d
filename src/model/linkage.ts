import type { Layer } from './routines/roles.ts';
import type { Target } from './target.ts';

/** A shared library, and the name under which the loader looks for it. */
export interface SharedFile {
  readonly path: string;
  readonly soname?: string | undefined;
  /** The file of that name in its folder is this library. */
  readonly isFindable: boolean;
}

/** What it takes to compile and run a C program against one target. */
export interface Linkage {
  /** Whose it is, for people. */
  readonly target?: Pick<Target, 'id' | 'spec'> | undefined;
  readonly include: string;
  readonly layers: Readonly<Partial<Record<Layer, SharedFile>>>;
  /** The library itself, and then what it calls without naming it. */
  readonly linked: readonly SharedFile[];
  /** What those name, and the loader might not find. */
  readonly needed: readonly SharedFile[];
  /** Libraries of the system, by file name. */
  readonly system: readonly string[];
  readonly suffix: string;
  /** In a suffixed build some names lack the suffix, and not the same ones in the header and in the library. */
  readonly declared: ReadonlySet<string>;
  readonly exported: ReadonlySet<string>;
  readonly isSanitized: boolean;
  /** The library of the other width. */
  readonly other?: string | undefined;
  readonly mpi?:
    | {
        readonly compiler: string;
        readonly launcher: readonly string[];
        readonly env: Readonly<Record<string, string>>;
      }
    | undefined;
}
