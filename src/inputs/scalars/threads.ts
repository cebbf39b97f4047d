import * as v from 'valibot';
import { defineInput, type Input, isPastOutsized, validator, wholeNumber } from '../input.ts';

export const MOST_THREADS = 256;

/**
 * How many threads Scotch starts for each call, outside any context. Absent means one, as in older replays.
 * Only graphs that can keep threads busy get more.
 */
export const threadsInput: Input<number | undefined> = defineInput({
  draw(dice, { maxVertices, threads }) {
    if (threads) return threads > 1 ? threads : undefined;
    return isPastOutsized(maxVertices) && dice.percent(50) ? dice.pick([2, 2, 3, 4, 4, 8]) : undefined;
  },
  passes: [
    function* fewerThreads(threads) {
      if (threads !== undefined && !(yield undefined) && threads > 2) yield 2;
    },
  ],
  complexity: (threads = 1) => [threads],
  traits: (threads) => (threads ? ['threads'] : []),
  problem: validator(v.optional(wholeNumber(2, MOST_THREADS))),
  describe: (threads) => (threads ? [`${threads}, outside any context`] : []),
});
