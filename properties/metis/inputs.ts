import type { MetisOptions } from '../../src/case/metis.ts';
import { choiceInput } from '../../src/inputs/scalars.ts';
import { weightsInput } from '../../src/inputs/weights.ts';

/** Small enough for the volume of a graph of millions of edges to fit 32 bits. */
export const sizesInput = weightsInput('vertex sizes', 20);

export const targetsInput = weightsInput('target weights', 100, 20);

export const optionsInput = choiceInput<MetisOptions>(
  ['null', 'default', 'tuned', 'volume'],
  (kind) => `${kind} options`,
);

export const commonInput = choiceInput<number>([1, 1, 2, 2, 3, 4]);
