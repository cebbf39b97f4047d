import type { Property } from '../../src/property/index.ts';
import { bijectiveOrdering } from './bijective.ts';
import { cornerOrdering } from './corners.ts';
import { orderingFiles } from './files.ts';
import { listOrdering } from './list.ts';
import { stepwiseOrdering } from './stepwise.ts';

export const orderingProperties: readonly Property[] = [
  bijectiveOrdering,
  stepwiseOrdering,
  listOrdering,
  cornerOrdering,
  orderingFiles,
];
