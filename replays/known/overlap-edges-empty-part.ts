import { vertexCount } from '../../src/property/index.ts';
import { avoidInOverlap, hasUnevenLoads, mayCoarsen, mayCrowdParts } from '../shared/strategy-partition.ts';

export default [
  avoidInOverlap((inputs) => {
    const { graph, partCount, nodes } = inputs;
    if (partCount === 1 || nodes('overlap e').length === 0) return false;
    if (nodes('overlap m', 'bipartition m').some((node) => mayCoarsen(graph, node))) return true;
    return vertexCount(graph) < 2 * partCount || hasUnevenLoads(graph) || mayCrowdParts(inputs);
  }),
];
