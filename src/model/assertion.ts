/** A promise as plain data, which an emitted C program can check on any build. Strings name outputs. */
export type Assertion =
  | { readonly kind: 'range'; readonly of: string; readonly min: number; readonly below: number | string }
  | { readonly kind: 'permutation'; readonly of: string; readonly base: number }
  | { readonly kind: 'inverse'; readonly of: string; readonly undoes: string; readonly base: number }
  | { readonly kind: 'differ'; readonly of: string; readonly across: readonly (readonly [number, number])[] }
  | SymbolAssertion;

/**
 * `exported`: with or without the build's suffix. `not-bare`: a suffixed build does not export it without.
 * `recorded`: the library `file`, or one that it names, has it. `declared`: the Fortran header has it.
 */
export interface SymbolAssertion {
  readonly kind: 'exported' | 'not-bare' | 'recorded' | 'declared';
  readonly symbols: readonly string[];
  readonly file?: string;
}
