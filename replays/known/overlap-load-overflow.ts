import { overlapCorners, overlapPartition } from '../../properties/partition/overlap.ts';
import { stopped, total } from '../../src/property/index.ts';
import { OVERFLOW, overflowsTimes } from '../shared/sanitized.ts';

export default [overlapPartition, overlapCorners].map((property) =>
  stopped(property, OVERFLOW, /^(vgraph|wgraphPartFm)/, ({ graph, partCount }) =>
    overflowsTimes(2 * partCount, total(graph.vertexLoads)),
  ),
);
