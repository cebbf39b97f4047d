import { cornerCoarsening, quotientCoarsening } from '../../properties/coarsening/quotient.ts';

export const coarsenings = [quotientCoarsening, cornerCoarsening];
