import { defineInput, type Input, isPastOutsized, validator, wholeNumber } from '../input.ts';
import { nudged } from '../mutation.ts';
import { lower } from '../pass.ts';

const MOST_PARTS = 10_000_000;

/** From 1 to above any graph's vertex count. It is drawn apart from the graph, so that each shrinks on its own. */
export function partCountInput(): Input<number> {
  return defineInput({
    draw(dice, { maxVertices, parts }) {
      if (parts) return parts;
      const roll = dice.between(0, 99);
      if (isPastOutsized(maxVertices)) return dice.spread(2, Math.min(partsAtScale(roll), Math.floor(maxVertices / 8)));
      if (roll < 70) return dice.between(1, 8);
      if (roll < 90) return dice.between(1, 32);
      return roll < 97 ? dice.landmark(1, 2 * maxVertices) : dice.between(1, 2 * maxVertices);
    },
    mutate: (partCount, dice, { maxVertices, parts }) => parts ?? nudged(dice, partCount, 1, 2 * maxVertices),
    passes: [
      function* fewerParts(partCount) {
        for (let few = 1; few < Math.min(partCount, 4); few++) if (yield few) return;
        yield* lower(partCount, 4, (fewer) => fewer);
      },
    ],
    complexity: (partCount) => [partCount],
    traits: () => [],
    problem: validator(wholeNumber(1, MOST_PARTS)),
    describe: (partCount) => [String(partCount)],
  });
}

/** A large graph gets as many parts as a job has processes. Thousands take long, so they are rarer. */
function partsAtScale(roll: number): number {
  return roll < 40 ? 16 : roll < 65 ? 256 : 8192;
}
