import type { Property } from '../../src/property/index.ts';
import { archBuild0Allocations, archBuild2Allocations, architectureAllocations } from './architecture.ts';
import {
  coarseningAllocations,
  coloringAllocations,
  dualGraphAllocations,
  induceAllocations,
  loadAllocations,
  nodalGraphAllocations,
} from './graphs.ts';
import {
  fixedAllocations,
  mappingAllocations,
  overlapAllocations,
  partitionAllocations,
  repartitionAllocations,
} from './mapping.ts';
import { meshOrderingAllocations, orderingAllocations } from './ordering.ts';
import { parsingAllocations } from './strategy.ts';

export const allocationProperties: readonly Property[] = [
  partitionAllocations,
  fixedAllocations,
  repartitionAllocations,
  overlapAllocations,
  mappingAllocations,
  orderingAllocations,
  meshOrderingAllocations,
  coloringAllocations,
  coarseningAllocations,
  induceAllocations,
  loadAllocations,
  nodalGraphAllocations,
  dualGraphAllocations,
  parsingAllocations,
  architectureAllocations,
  archBuild0Allocations,
  archBuild2Allocations,
];
