import type { Property } from '../../src/property/index.ts';
import { distributedCoarsening } from './coarsening.ts';
import { haloExchange } from './halo.ts';
import { distributedOrdering, distributedTree } from './ordering.ts';
import { distributedPartition } from './partition.ts';
import { repeatableResults } from './repeatable.ts';
import { bandGraph, grownColors } from './spreading.ts';
import { brokenDgraph, builtDgraph, scatteredGraph } from './structure.ts';
import { distributedInduction, redistribution } from './subgraphs.ts';

export const distributedProperties: readonly Property[] = [
  builtDgraph,
  brokenDgraph,
  scatteredGraph,
  haloExchange,
  distributedPartition,
  distributedOrdering,
  distributedTree,
  distributedCoarsening,
  redistribution,
  distributedInduction,
  bandGraph,
  grownColors,
  repeatableResults,
];
