import { scramble } from '../../support/scramble.ts';

/** A whole number from 0 to one below `bound`. */
export type Below = (bound: number) => number;

/**
 * The random numbers of one ingredient of a recipe. Each has its own, so that dropping one leaves the others alone.
 * They come from no library, because a stored recipe must outlive every upgrade.
 */
export function randomFor(seed: number, ingredient: string): Below {
  let state = seed | 0;
  for (const letter of ingredient) state = scramble(state + letter.charCodeAt(0)) | 0;
  return (bound) => {
    state = (state + 0x9e3779b9) | 0;
    return Math.floor((scramble(state) / 2 ** 32) * bound) | 0;
  };
}
