import { choiceInput, weightsInput } from '../../src/property/index.ts';
import type { MetisOptions } from './calls.ts';

/** Small enough for the volume of a graph of millions of edges to fit 32 bits. */
export const sizesInput = weightsInput('vertex sizes', 20);

export const targetsInput = weightsInput('target weights', 100, 20);

export const optionsInput = choiceInput<MetisOptions>(
  ['null', 'default', 'tuned', 'volume'],
  (kind) => `${kind} options`,
);

export const commonInput = choiceInput<number>([1, 1, 2, 2, 3, 4]);
