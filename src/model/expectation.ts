import type { Assertion, SymbolAssertion } from './assertion.ts';
import type { Value } from './observation.ts';

/**
 * What a reproducer in a binding's language asserts. Strings name outputs.
 * `equal`: a null cell may hold anything. `unlike`: not all of these outputs have these values.
 */
export type Expectation =
  | Exclude<Assertion, SymbolAssertion>
  | { readonly kind: 'equal'; readonly of: string; readonly value: Value | readonly (number | null)[] }
  | { readonly kind: 'unlike'; readonly of: readonly string[]; readonly values: readonly Value[] };

/** The broken promise in words, and as data. Without expectations, the calls must only return. */
export interface Claim {
  readonly claim: string;
  readonly expect: readonly Expectation[];
}
