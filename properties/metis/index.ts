import type { Property } from '../../src/property/index.ts';
import { metisDual } from './dual.ts';
import { metisMeshPartition } from './mesh-partition.ts';
import { metisDefaultOptions } from './options.ts';
import { metis3Ordering, metisOrdering } from './ordering.ts';
import { metisPartition } from './partition.ts';
import { metis3Partition } from './partition-v3.ts';

export const metisProperties: readonly Property[] = [
  metisPartition,
  metis3Partition,
  metisOrdering,
  metis3Ordering,
  metisDual,
  metisMeshPartition,
  metisDefaultOptions,
];
