import type { Property } from '../../src/property/index.ts';
import { builtCoarsening } from './build.ts';
import { cornerCoarsening, quotientCoarsening } from './quotient.ts';

export const coarseningProperties: readonly Property[] = [quotientCoarsening, builtCoarsening, cornerCoarsening];
