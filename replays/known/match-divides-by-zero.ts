import { partitionRefinement } from '../../properties/partition/refinement.ts';
import { fixedParts } from '../../properties/partition/variants.ts';
import { type Signs, showing, touch, vertexCount } from '../../src/property/index.ts';
import { coarsenings } from '../shared/coarsening.ts';

const signs: Signs = { diesIn: /^graphMatch\w*$/ };

export default showing(signs, [
  // The free vertices may merge into one while the fixed ones keep the graph large enough to coarsen.
  touch(partitionRefinement, (inputs) => (fixedParts(inputs) ?? []).filter((part) => part >= 0).length > 1),
  ...coarsenings.map((property) =>
    touch(property, ({ graph, ratio }) => graph.vertexLoads !== undefined && vertexCount(graph) * ratio < 1),
  ),
]);
