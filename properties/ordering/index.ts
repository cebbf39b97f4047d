import type { Property } from '../../src/property/property.ts';
import { bijectiveOrdering } from './bijective.ts';

export const orderingProperties: readonly Property[] = [bijectiveOrdering];
