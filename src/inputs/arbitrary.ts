import * as fc from 'fast-check';
import { xorshift128plus } from 'pure-rand/generator/xorshift128plus';
import { Dice } from './dice.ts';
import type { Input, Limits } from './input.ts';
import { isSimpler } from './order.ts';

/** An input as a fast-check arbitrary. It shrinks from the value alone, so a stored value shrinks too. */
export function arbitraryOf<T>(input: Input<T>, limits: Limits): fc.Arbitrary<T> {
  return new InputArbitrary(input, limits);
}

/**
 * What `fc.sample` gives first for this seed, without its set-up, which costs as much as a small graph.
 * Each value has a seed of its own, so cases can be drawn in any order.
 */
export function drawOne<T>(input: Input<T>, limits: Limits, seed: number): T {
  const generator = xorshift128plus(seed | 0);
  generator.jump();
  return input.draw(new Dice(new fc.Random(generator)), limits);
}

class InputArbitrary<T> extends fc.Arbitrary<T> {
  readonly #input: Input<T>;
  readonly #limits: Limits;

  constructor(input: Input<T>, limits: Limits) {
    super();
    this.#input = input;
    this.#limits = limits;
  }

  generate(random: fc.Random): fc.Value<T> {
    return new fc.Value(this.#input.draw(new Dice(random), this.#limits), undefined);
  }

  canShrinkWithoutContext(value: unknown): value is T {
    return this.#input.problem(value) === undefined;
  }

  shrink(value: T): fc.Stream<fc.Value<T>> {
    return new fc.Stream(this.#simpler(value));
  }

  *#simpler(value: T): IterableIterator<fc.Value<T>> {
    const complexity = this.#input.complexity(value);
    for (const pass of this.#input.passes) {
      for (const candidate of pass(value)) {
        if (isSimpler(this.#input.complexity(candidate), complexity)) yield new fc.Value(candidate, undefined);
      }
    }
  }
}
