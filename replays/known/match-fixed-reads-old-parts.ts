import { fixedPartition } from '../../properties/partition/fixed.ts';
import { partitionRefinement } from '../../properties/partition/refinement.ts';
import { repartition } from '../../properties/partition/repartition.ts';
import { avoid, componentsOf, type Graph, vertexCount } from '../../src/property/index.ts';

/** The built strategies coarsen for all parts at once only above this many vertices. */
const COARSENED_ABOVE = 10_000;

// A component becomes an isolated vertex once it is coarse enough.
export default [
  avoid(partitionRefinement, ({ graph, routine }) => routine.endsWith('Fixed') && componentsOf(graph).length > 1),
  avoid(fixedPartition, ({ graph }) => isCoarsenedInPieces(graph)),
  avoid(repartition, ({ graph, withFixed }) => withFixed && isCoarsenedInPieces(graph)),
];

function isCoarsenedInPieces(graph: Graph): boolean {
  return vertexCount(graph) > COARSENED_ABOVE && componentsOf(graph).length > 1;
}
