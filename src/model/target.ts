/** One thing that is tested, such as one width of one build. */
export interface Target {
  /** Unique in a run, such as `7.0.3/32`. */
  readonly id: string;
  readonly version: string;
  readonly width: 32 | 64;
  readonly suffix: string;
  readonly path: string;
  /** The `--target` that it came from. */
  readonly spec: string;
  /** How it was built, if that was done here. `commit` is set for a git checkout. */
  readonly build?: { readonly flags: readonly string[]; readonly commit?: string | undefined } | undefined;
  /** The known defects whose mends were applied to its source. */
  readonly mended?: readonly string[] | undefined;
  /** With a library, `version`, `suffix` and `path` above are the library's. */
  readonly binding?: { readonly name: string; readonly version: string; readonly hasLibrary: boolean };
}

export function isSanitized({ spec }: Pick<Target, 'spec'>): boolean {
  return /^((mpi|mended):)*sanitize:/.test(spec);
}
