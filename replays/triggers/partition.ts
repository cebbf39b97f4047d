import { partitionCorners } from '../../properties/partition/corners.ts';
import { migrationArguments } from '../../properties/partition/migration.ts';
import { overlapCorners, overlapPartition } from '../../properties/partition/overlap.ts';
import { repartition } from '../../properties/partition/repartition.ts';
import { type Graph, vertexCount } from '../../src/case/graph.ts';
import { avoid, type Triggers } from '../../src/known/trigger.ts';

interface Partitioning {
  readonly graph: Graph;
  readonly partCount: number;
}

export const partitionTriggers: Triggers = {
  'part-empty-graph': [avoid(partitionCorners, splitsNothing)],
  'remap-new-vertex': [avoid(repartition, (inputs) => migrationArguments(inputs).oldParts.includes(-1))],
  'overlap-empty-graph': [avoid(overlapCorners, splitsNothing)],
  'overlap-empty-side': [overlapPartition, overlapCorners].map((property) => avoid(property, mayEmptyLargerSide)),
};

function splitsNothing({ graph, partCount }: Partitioning): boolean {
  return vertexCount(graph) === 0 && partCount > 1;
}

/** Halving any part count but a power of two comes to three parts. Which subgraph they get cannot be foreseen. */
function mayEmptyLargerSide({ graph: { vertexLoads = [] }, partCount }: Partitioning): boolean {
  return (partCount & (partCount - 1)) !== 0 && vertexLoads.some((load) => load !== vertexLoads[0]);
}
