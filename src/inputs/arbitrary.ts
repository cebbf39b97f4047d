import * as fc from 'fast-check';
import { xorshift128plus } from 'pure-rand/generator/xorshift128plus';
import type { Sides } from '../model/blocks.ts';
import { Dice } from './dice.ts';
import { defineInput, type Input, type InputDefinition, type Limits } from './input.ts';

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
  return asInput(input).generate(randomOf(seed), undefined, limits).value;
}

/** How many mutations make one child. A single one most often keeps what made its parent worth keeping. */
const MUTATIONS = [1, 1, 1, 1, 2, 2, 3, 5];
/** The percentage of children that follow an aim. What Scotch compared may be no number of the input. */
const AIMED = 60;

/** The child that a seed names. The input must have `mutate`. */
export function childOf<T>(input: InputDefinition<T>, parent: T, limits: Limits, seed: number, aim?: Sides): T {
  const free = new Dice(randomOf(seed));
  const dice = aim && free.percent(AIMED) ? new Dice(free.random, aim) : free;
  let child = parent;
  for (let left = dice.pick(MUTATIONS); left > 0; left--) child = input.mutate!(child, dice, limits);
  return child;
}

function randomOf(seed: number): fc.Random {
  const generator = xorshift128plus(seed | 0);
  generator.jump();
  return new fc.Random(generator);
}
