import type { Property } from '../../src/property/index.ts';
import { builders } from './builders.ts';
import { conditions } from './conditions.ts';
import { mappingStrings } from './mapping.ts';
import { orderingStrings } from './ordering.ts';
import { overlapStrings } from './overlap.ts';
import { parsingProperties } from './parsing.ts';

export const strategyProperties: readonly Property[] = [
  builders,
  ...parsingProperties,
  conditions,
  mappingStrings,
  overlapStrings,
  orderingStrings,
];
