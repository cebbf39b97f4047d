import * as fc from 'fast-check';
import { messageOf } from '../support/user-error.ts';
import { defineInput, type Input } from './input.ts';
import { fromStored } from './stored-value.ts';

/**
 * Any fast-check arbitrary as an input of a property. It shrinks by its own shrinker.
 * The parameter is typed by its shape, so that it may come from another copy of fast-check 4.
 */
export function fromArbitrary<T>(arbitrary: { generate(...args: never): { readonly value: T } }): Input<T> {
  const wrapped = arbitrary as fc.Arbitrary<T>;
  if (typeof wrapped?.generate !== 'function' || typeof wrapped.shrink !== 'function') {
    throw new TypeError(`fromArbitrary needs a fast-check arbitrary, such as fc.nat(), not this ${typeof arbitrary}`);
  }
  if ('passes' in wrapped) return wrapped as Input<T>;
  return defineInput({
    wrapped,
    decode: (stored) => fromStored(stored) as T,
    draw: (dice) => wrapped.generate(dice.random, undefined).value,
    passes: [],
    complexity: () => [],
    traits: () => [],
    problem(stored) {
      try {
        fromStored(stored);
        return stored === undefined ? 'it is missing' : undefined;
      } catch (error) {
        return `it cannot be decoded: ${messageOf(error)}`;
      }
    },
    describe: (stored) => [fc.stringify(fromStored(stored))],
  });
}
