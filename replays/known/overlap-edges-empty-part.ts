import { type Signs, showing, vertexCount } from '../../src/property/index.ts';
import { hasUnevenLoads, mayCoarsen, mayCrowdParts, touchInOverlap } from '../shared/strategy-partition.ts';

const signs: Signs = { diesIn: /^wgraphPartEs$/, strays: 'writes', breaks: ['succeeds'] };

export default showing(signs, [
  touchInOverlap((inputs) => {
    const { graph, partCount, nodes } = inputs;
    if (partCount === 1 || nodes('overlap e').length === 0) return false;
    if (nodes('overlap m', 'bipartition m').some((node) => mayCoarsen(graph, node))) return true;
    return vertexCount(graph) < 2 * partCount || hasUnevenLoads(graph) || mayCrowdParts(inputs);
  }),
]);
