import type { Property } from '../../src/property/index.ts';
import { conservation } from './conservation.ts';
import { exclusivity } from './exclusivity.ts';
import { lookAlike } from './look-alike.ts';
import { orderOfCalls } from './order.ts';
import { untouchedGraph, untouchedMesh } from './untouched.ts';

export const sequenceProperties: readonly Property[] = [
  orderOfCalls,
  lookAlike,
  exclusivity,
  conservation,
  untouchedGraph,
  untouchedMesh,
];
