import { imbalanceOf } from '../../properties/checks/balance.ts';
import { partitionCorners } from '../../properties/partition/corners.ts';
import { migrationArguments } from '../../properties/partition/migration.ts';
import { overlapCorners, overlapPartition } from '../../properties/partition/overlap.ts';
import { repartition } from '../../properties/partition/repartition.ts';
import {
  avoid,
  type Graph,
  hasFlag,
  isHuge,
  markedParts,
  needs64Bits,
  type Triggers,
  total,
  vertexCount,
} from '../../src/property/index.ts';

interface Partitioning {
  readonly graph: Graph;
  readonly partCount: number;
}

export const partitionTriggers: Triggers = {
  'part-empty-graph': [avoid(partitionCorners, splitsNothing)],
  'remap-new-vertex': [avoid(repartition, (inputs) => migrationArguments(inputs).oldParts.includes(-1))],
  'fixed-zero-loads': [
    avoid(
      partitionCorners,
      ({ graph, partCount, routine }) =>
        routine.endsWith('Fixed') && overfillsFixedTable(graph, markedParts(graph, 'fixed', partCount)),
    ),
  ],
  'balance-one-part': [
    avoid(
      partitionCorners,
      ({ graph, partCount, strategy }) =>
        partCount === 1 &&
        hasFlag(strategy, 'BALANCE') &&
        needs64Bits(total(graph.vertexLoads) * (1 + imbalanceOf(strategy))),
    ),
  ],
  'overlap-empty-graph': [avoid(overlapCorners, splitsNothing)],
  'overlap-empty-side': [overlapPartition, overlapCorners].map((property) => avoid(property, mayEmptyLargerSide)),
};

function splitsNothing({ graph, partCount }: Partitioning): boolean {
  return vertexCount(graph) === 0 && partCount > 1;
}

/** Halving any part count but a power of two comes to three parts. Which subgraph they get cannot be foreseen. */
export function mayEmptyLargerSide({ graph: { vertexLoads = [] }, partCount }: Partitioning): boolean {
  const misleads = isHuge(total(vertexLoads)) || vertexLoads.some((load) => load !== vertexLoads[0]);
  return misleads && (partCount & (partCount - 1)) !== 0;
}

/** Fixed vertices that all weigh 0 are left out when their hash table is sized. It then has 8 slots, or a few more. */
function overfillsFixedTable({ vertexLoads }: Graph, fixed: readonly number[]): boolean {
  const weightless = fixed.every((part, vertex) => part < 0 || vertexLoads?.[vertex] === 0);
  return weightless && fixed.includes(-1) && new Set(fixed.filter((part) => part >= 0)).size >= 8;
}
