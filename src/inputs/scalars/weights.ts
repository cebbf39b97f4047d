import * as v from 'valibot';
import { defineInput, type Input, validator, wholeNumber } from '../input.ts';
import { lowerEach } from '../number-passes.ts';
import { dropItems } from '../pass.ts';

const LONGEST = 12;

export type Weights = readonly number[];

/** An optional array of weights from 1, as a short pattern that `repeated` fits to any length. Empty means none. */
export function weightsInput(trait: string, heaviest: number, percentGiven = 40): Input<Weights> {
  return defineInput<Weights>({
    draw(dice) {
      if (!dice.percent(percentGiven)) return [];
      const most = dice.spread(1, heaviest);
      return dice.list(dice.between(1, LONGEST), () => dice.between(1, most));
    },
    passes: [dropItems, (weights) => lowerEach(weights, 1)],
    complexity: (weights) => [weights.length, weights.reduce((sum, weight) => sum + weight, 0)],
    traits: (weights) => (weights.length > 0 ? [trait] : []),
    problem: validator(v.array(wholeNumber(1, heaviest))),
    describe: (weights) => [weights.length > 0 ? `${weights.join(' ')}, repeated` : 'none'],
  });
}

export function repeated(weights: Weights, length: number): number[] | null {
  return weights.length > 0 ? Array.from({ length }, (_, at) => weights[at % weights.length]!) : null;
}
