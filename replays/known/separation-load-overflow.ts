import { cornerOrdering } from '../../properties/ordering/corners.ts';
import { overlapCorners } from '../../properties/partition/overlap.ts';
import { type Signs, showing, total, touch, vertexCount } from '../../src/property/index.ts';

/** The builder's strategies separate a graph of up to this many vertices without coarsening, so with no band graph. */
const COARSEST_SIZE = 100;

const signs: Signs = { diesIn: /^(vgraphSeparate(Fm|Gg)\w*|gainTabl\w+|vgraphZero)$/, strays: 'writes' };

export default showing(signs, [
  touch(cornerOrdering, ({ graph }) => vertexCount(graph) > COARSEST_SIZE && total(graph.vertexLoads) > 2 ** 62),
  // With overlap, each side's load is multiplied by the number of parts that the other is to get.
  touch(
    overlapCorners,
    ({ graph, partCount }) => vertexCount(graph) > COARSEST_SIZE && total(graph.vertexLoads) * partCount > 2 ** 63,
  ),
]);
