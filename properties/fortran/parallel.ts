import type { Property } from '../../src/property/index.ts';
import { parallelHeader } from '../abi/parallel.ts';
import { distributedCoarsening } from '../distributed/coarsening.ts';
import { distributedGraphFiles, distributedResultFiles } from '../distributed/files.ts';
import { builtGrid } from '../distributed/grid.ts';
import { haloExchange } from '../distributed/halo.ts';
import { distributedOrdering, distributedTree } from '../distributed/ordering.ts';
import { distributedPartition } from '../distributed/partition.ts';
import { repeatableResults } from '../distributed/repeatable.ts';
import { bandGraph, grownColors } from '../distributed/spreading.ts';
import { distributedMappingStrings, distributedOrderingStrings } from '../distributed/strings.ts';
import { builtDgraph, scatteredGraph } from '../distributed/structure.ts';
import { distributedInduction, redistribution } from '../distributed/subgraphs.ts';
import { untouchedDgraph } from '../distributed/untouched.ts';
import { wrappers } from './wrappers.ts';

export const fortranBand = wrappers('distributed-band', bandGraph, 'dgraphBand');
export const fortranResultFile = wrappers(
  'distributed-result-file',
  distributedResultFiles,
  'dgraphMapSave dgraphMapView dgraphOrderSave dgraphOrderSaveBlock dgraphOrderSaveMap dgraphOrderSaveTree',
);

export const parallelWrappers: readonly Property[] = [
  wrappers('distributed-build', builtDgraph, 'dgraphBuild dgraphData dgraphSize dgraphCheck dgraphInit dgraphExit'),
  wrappers('distributed-scatter', scatteredGraph, 'dgraphScatter dgraphGather'),
  wrappers('distributed-grid', builtGrid, 'dgraphBuildGrid3D'),
  wrappers('distributed-halo', haloExchange, 'dgraphHalo dgraphHaloAsync dgraphHaloWait dgraphGhst dgraphData'),
  wrappers(
    'distributed-partition',
    distributedPartition,
    'dgraphPart dgraphMap dgraphMapInit dgraphMapCompute dgraphMapExit stratDgraphMapBuild',
  ),
  wrappers(
    'distributed-ordering',
    distributedOrdering,
    `dgraphOrderCompute dgraphOrderInit dgraphOrderExit dgraphOrderPerm dgraphOrderGather dgraphCorderInit
    dgraphCorderExit stratDgraphOrderBuild`,
  ),
  wrappers('distributed-tree', distributedTree, 'dgraphOrderCblkDist dgraphOrderTreeDist'),
  wrappers('distributed-mapping-string', distributedMappingStrings, 'stratDgraphMap'),
  wrappers('distributed-ordering-string', distributedOrderingStrings, 'stratDgraphOrder'),
  wrappers('distributed-coarsening', distributedCoarsening, 'dgraphCoarsen dgraphCoarsenVertLocMax'),
  wrappers('distributed-redistribute', redistribution, 'dgraphRedist'),
  wrappers('distributed-induce', distributedInduction, 'dgraphInducePart'),
  fortranBand,
  wrappers('distributed-grow', grownColors, 'dgraphGrow'),
  wrappers('distributed-context', repeatableResults, 'contextBindDgraph'),
  wrappers('distributed-reuse', untouchedDgraph, 'dgraphFree'),
  wrappers('distributed-graph-file', distributedGraphFiles, 'dgraphLoad dgraphSave'),
  fortranResultFile,
  wrappers('distributed-sizes', parallelHeader, 'dgraphSizeof dgraphHaloReqSizeof dmapSizeof dorderSizeof'),
];
