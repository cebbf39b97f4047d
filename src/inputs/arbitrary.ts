import * as fc from 'fast-check';
import { xorshift128plus } from 'pure-rand/generator/xorshift128plus';
import { Dice } from './dice.ts';
import { DEFAULT_MAX_VERTICES, type Input, type InputDefinition, type Limits } from './input.ts';
import { isSimpler } from './order.ts';

const DEFAULT_LIMITS: Limits = { maxVertices: DEFAULT_MAX_VERTICES };

/** Makes a fast-check arbitrary that also has the definition's members. To vary an input, spread it into this. */
export function defineInput<T>(definition: InputDefinition<T>): Input<T> {
  return Object.assign(new InputArbitrary<T>(), definition);
}

/** The input with limits of its own, which take the place of the search's. */
export function arbitraryOf<T>(input: InputDefinition<T>, limits: Limits): Input<T> {
  return defineInput({ ...input, draw: (dice, others) => input.draw(dice, { ...others, ...limits }) });
}

/** Also takes a bare definition, such as a spread input. `instanceof` would fail on another copy of this module. */
export function asInput<T>(input: InputDefinition<T>): Input<T> {
  if ('generate' in input) return input as Input<T>;
  return defineInput({ ...input, draw: (dice, limits) => input.draw(dice, limits) });
}

/**
 * What `fc.sample` gives first for this seed, without its set-up, which costs as much as a small graph.
 * Each value has a seed of its own, so cases can be drawn in any order.
 */
export function drawOne<T>(input: InputDefinition<T>, limits: Limits, seed: number): T {
  const generator = xorshift128plus(seed | 0);
  generator.jump();
  return asInput(input).generate(new fc.Random(generator), undefined, limits).value;
}

/** It needs no context to shrink, so a stored value shrinks too. It ignores fast-check's bias: `draw` has its own. */
class InputArbitrary<T> extends fc.Arbitrary<T> {
  generate(this: Input<T>, random: fc.Random, _bias?: number, limits = DEFAULT_LIMITS): fc.Value<T> {
    return new fc.Value(this.draw(new Dice(random), limits), undefined);
  }

  canShrinkWithoutContext(this: Input<T>, value: unknown): value is T {
    return this.problem(value) === undefined;
  }

  shrink(this: Input<T>, value: T): fc.Stream<fc.Value<T>> {
    const complexity = this.complexity(value);
    return new fc.Stream(this.passes.values())
      .flatMap((pass) => pass(value))
      .filter((candidate) => isSimpler(this.complexity(candidate), complexity))
      .map((candidate) => new fc.Value(candidate, undefined));
  }
}
