import type { Property } from '../src/property/property.ts';
import { validColoring } from './coloring.ts';
import { bijectiveOrdering } from './ordering.ts';
import { completePartition } from './partition.ts';

export const catalogue: readonly Property[] = [validColoring, completePartition, bijectiveOrdering];
