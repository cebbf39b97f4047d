import type { Workload } from '../../src/property/index.ts';
import { distributedWorkloads } from './distributed.ts';
import { mappingWorkload } from './mapping.ts';
import { orderingWorkloads } from './ordering.ts';
import { partitionWorkloads } from './partition.ts';

export const workloads: readonly Workload[] = [
  ...partitionWorkloads,
  mappingWorkload,
  ...orderingWorkloads,
  ...distributedWorkloads,
];
