import { cornerOrdering } from '../../properties/ordering/corners.ts';
import { overlapCorners } from '../../properties/partition/overlap.ts';
import { type Graph, type Property, stopped } from '../../src/property/index.ts';
import { OUTSIDE_BLOCK, OVERFLOW } from '../shared/sanitized.ts';

const separators: readonly Property<{ graph: Graph }>[] = [cornerOrdering, overlapCorners];

export default separators.flatMap((property) =>
  [OUTSIDE_BLOCK, OVERFLOW].map((report) =>
    stopped(property, report, /^vgraphSeparateFm/, ({ graph }) => graph.vertexLoads?.includes(0) === true),
  ),
);
