/** A basic block of an instrumented build. Its place in the build's list is its number. */
export interface Block {
  /** Its first counter. */
  readonly slot: number;
  readonly function: string;
  /** Below `src/`. */
  readonly file: string;
  readonly lines: readonly number[];
  /** If it ends in a test: the first counters of the blocks that the test chooses between. */
  readonly choices: readonly number[];
}

/** An edge is a block and where it was entered from, as one of so many numbers for each block. */
export const EDGES_PER_BLOCK = 4;

/** What one case ran of an instrumented build. */
export interface Ran {
  readonly edges: Uint32Array;
  /** How often it passed a probe. Unlike its time, that is the same in every run. */
  readonly steps: number;
  /** How near the two sides of a comparison came in the block that was watched, if one was. */
  readonly gap: number;
  /** Those two sides, or zeros. */
  readonly sides: Sides;
}

export type Sides = readonly [number, number];

export function blockOf(edge: number): number {
  return Math.floor(edge / EDGES_PER_BLOCK);
}

/** The lines in which a source differs from its baseline. */
export interface ChangedLines {
  /** The baseline, in words. */
  readonly since: string;
  readonly lines: readonly { readonly file: string; readonly line: number; readonly function: string }[];
}
