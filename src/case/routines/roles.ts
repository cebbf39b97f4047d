/** Scotch's opaque structures, without the `SCOTCH_` prefix. */
export type Structure = 'Graph' | 'Strat';

/** A C type that holds one number. `num` is `SCOTCH_Num`, whose width depends on the build. */
export type Cell = 'num' | 'int' | 'double';

/** How many cells an output needs: the vertex count of the argument `of`, plus `plus`. */
export interface Length {
  readonly measure: 'vertices';
  readonly of: string;
  readonly plus?: number;
}

/** What a routine does with one argument. */
export type Role =
  | { readonly kind: 'value'; readonly cell: Cell }
  | { readonly kind: 'object'; readonly structure: Structure }
  /** An array that Scotch may keep and read, but must not change. */
  | { readonly kind: 'input'; readonly cell: Cell }
  /** Without a length, a pointer to one number. */
  | { readonly kind: 'output'; readonly cell: Cell; readonly length?: Length };

export interface Routine {
  /** A `status` is an `int` that is 0 on success. */
  readonly returns: 'status' | 'void' | Cell;
  /** In the order of the C prototype. */
  readonly parameters: Readonly<Record<string, Role>>;
  /** The routine that undoes this one. It takes the arguments of the same names, and runs when the case ends. */
  readonly releasedBy?: string;
}

export const num: Role = { kind: 'value', cell: 'num' };
export const double: Role = { kind: 'value', cell: 'double' };
export const input: Role = { kind: 'input', cell: 'num' };
export const outputNum: Role = { kind: 'output', cell: 'num' };
export const graph: Role = { kind: 'object', structure: 'Graph' };
export const strategy: Role = { kind: 'object', structure: 'Strat' };

export function perVertex(plus = 0): Role {
  return { kind: 'output', cell: 'num', length: { measure: 'vertices', of: 'graph', plus } };
}
