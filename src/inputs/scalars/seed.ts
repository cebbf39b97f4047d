import { defineInput, INT32_MAX, type Input, validator, wholeNumber } from '../input.ts';

/** Simplest first. They lie far apart because Scotch's smallest seeds give nearly the same numbers. */
export const SIMPLE_SEEDS = [0, 1000, 20_000, 300_000, 4_000_000, 50_000_000, 600_000_000, 2_000_000_000];

/** The seed of Scotch's own random generator. Every case has one. */
export const seedInput: Input<number> = defineInput({
  draw: (dice) => dice.between(0, INT32_MAX),
  passes: [
    function* simplerSeed(seed) {
      for (const candidate of SIMPLE_SEEDS.slice(0, rank(seed))) if (yield candidate) return;
    },
  ],
  complexity: (seed) => [rank(seed)],
  traits: () => [],
  problem: validator(wholeNumber(0, INT32_MAX)),
  describe: (seed) => [String(seed)],
});

function rank(seed: number): number {
  return SIMPLE_SEEDS.includes(seed) ? SIMPLE_SEEDS.indexOf(seed) : SIMPLE_SEEDS.length;
}
