import type { Property } from '../../src/property/index.ts';
import { distributedCoarsening } from './coarsening.ts';
import { failedOrdering } from './failure.ts';
import { distributedGraphFiles, distributedResultFiles } from './files.ts';
import { builtGrid } from './grid.ts';
import { haloExchange } from './halo.ts';
import { keptLabels, labelledBuild } from './labels.ts';
import { distributedOrdering, distributedTree } from './ordering.ts';
import { distributedPartition } from './partition.ts';
import { repeatableResults } from './repeatable.ts';
import { bandGraph, grownColors } from './spreading.ts';
import { distributedMappingStrings, distributedOrderingStrings } from './strings.ts';
import { brokenDgraph, builtDgraph, scatteredGraph } from './structure.ts';
import { distributedInduction, redistribution } from './subgraphs.ts';
import { threadedOrdering, threadedPartition } from './threads.ts';
import { unevenThreads } from './uneven-threads.ts';
import { untouchedDgraph } from './untouched.ts';

export const distributedProperties: readonly Property[] = [
  builtDgraph,
  brokenDgraph,
  scatteredGraph,
  haloExchange,
  distributedPartition,
  distributedOrdering,
  distributedTree,
  distributedMappingStrings,
  distributedOrderingStrings,
  distributedCoarsening,
  redistribution,
  distributedInduction,
  bandGraph,
  grownColors,
  repeatableResults,
  builtGrid,
  untouchedDgraph,
  unevenThreads,
  threadedPartition,
  threadedOrdering,
  failedOrdering,
  labelledBuild,
  keptLabels,
  distributedGraphFiles,
  distributedResultFiles,
];
