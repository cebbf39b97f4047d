/** A promise as plain data, which an emitted C program can check on any build. Strings name outputs. */
export type Assertion =
  | { readonly kind: 'range'; readonly of: string; readonly min: number; readonly below: number | string }
  | { readonly kind: 'permutation'; readonly of: string; readonly base: number }
  | { readonly kind: 'inverse'; readonly of: string; readonly undoes: string; readonly base: number }
  | { readonly kind: 'differ'; readonly of: string; readonly across: readonly (readonly [number, number])[] }
  /** `exported`: with or without the build's suffix. `not-bare`: a suffixed build does not export it without. */
  | { readonly kind: 'exported' | 'not-bare'; readonly symbols: readonly string[] };
