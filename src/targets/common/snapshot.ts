/** What a build reads of a source tree. It is read once, so what is built is what was hashed. */
export interface Snapshot {
  readonly version: string;
  /** By their paths below `src/`, in order. */
  readonly files: ReadonlyMap<string, Buffer>;
}
