import type { Assertion } from './assertion.ts';
import type { Death } from './death.ts';
import type { Value } from './observation.ts';
import type { RoutineName } from './routines/index.ts';

export const SYMPTOMS = ['wrong', 'error', 'crash', 'hang', 'overrun', 'leak', 'abi', 'worse'] as const;

export type Symptom = (typeof SYMPTOMS)[number];

/** After one of these, the process may fail on later cases too. */
export const CORRUPT_MEMORY: readonly Symptom[] = ['crash', 'overrun'];

/** `documented`: Scotch's manual says so. `implied`: only its source, or the meaning of the operation, does. */
export type Basis = 'documented' | 'implied';

/** What went wrong, as data. Code that has to tell failures apart reads this, and never a sentence. */
export interface Facts extends Death {
  /** The call in which it showed. */
  readonly call?: RoutineName | undefined;
  /** The output or buffer that is wrong, or the name of a quantity computed from outputs, and the cell of it. */
  readonly output?: string;
  readonly index?: number;
  /** What should be there, and what is. A checker keeps only the start of a long array or text. */
  readonly expected?: Value;
  readonly observed?: Value | undefined;
  /** The bounds that the value should lie within, both included. */
  readonly min?: number;
  readonly max?: number;
  /** How many cells the buffer has, and how many it should have. */
  readonly length?: number;
  readonly expectedLength?: number;
  /** What the call returned, or what a binding raised in its place. */
  readonly status?: number;
  readonly raised?: string | undefined;
  /** The first error that Scotch printed in a call that failed. */
  readonly firstError?: string | undefined;
  /** An error that Scotch printed in a call that reported success. */
  readonly printed?: string;
}

/** How one case breaks one clause. */
export interface Violation {
  /** `expected` and `observed` are sentences for the report. Code reads `facts`. */
  readonly expected: string;
  readonly observed: string;
  readonly facts?: Facts;
  /** The offending vertices, numbered from 0. */
  readonly vertices?: readonly number[];
  /** The routine at fault, where that depends on the case. */
  readonly routine?: RoutineName;
  /** Another routine that may be at fault. If that has a finding of its own, this one is listed under it. */
  readonly shownIn?: RoutineName;
  /** For a violation by one symbol of a library: its name, and words that follow "is". Those of a case are joined. */
  readonly symbol?: { readonly name: string; readonly fault: string };
  /** Further violations of the clause in this case, which may each have a cause of their own. */
  readonly others?: readonly Violation[];
  /** What a C program should check, where that depends on the failure. */
  readonly assertion?: Assertion;
  /** @deprecated Ignored. It is now `assertion`. */
  readonly demand?: unknown;
}

/** What tells one kind of failure from another. */
export interface Signature {
  /** The C name, without suffix. */
  readonly routine: string;
  readonly clause: string;
  readonly symptom: Symptom;
}

/** A violation, with the clause that it breaks and the routine at fault. */
export interface Failure extends Signature, Omit<Violation, 'routine' | 'others'> {
  readonly basis: Basis;
  readonly promise: string;
  readonly facts: Facts;
}

export function signatureOf({ routine, clause, symptom }: Signature): string {
  return `${routine} ${clause} ${symptom}`;
}

export function failAlike(left: Signature, right: Signature): boolean {
  return signatureOf(left) === signatureOf(right);
}
