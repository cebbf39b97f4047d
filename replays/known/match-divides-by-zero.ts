import { partitionRefinement } from '../../properties/partition/refinement.ts';
import { fixedParts } from '../../properties/partition/variants.ts';
import { avoid, vertexCount } from '../../src/property/index.ts';
import { coarsenings } from '../shared/coarsening.ts';

export default [
  // The free vertices may merge into one while the fixed ones keep the graph large enough to coarsen.
  avoid(partitionRefinement, (inputs) => (fixedParts(inputs) ?? []).filter((part) => part >= 0).length > 1),
  ...coarsenings.map((property) =>
    avoid(property, ({ graph, ratio }) => graph.vertexLoads !== undefined && vertexCount(graph) * ratio < 1),
  ),
];
