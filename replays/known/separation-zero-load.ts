import { cornerOrdering } from '../../properties/ordering/corners.ts';
import { overlapCorners } from '../../properties/partition/overlap.ts';
import { type Graph, type Property, stopped } from '../../src/property/index.ts';
import { OUTSIDE_BLOCK } from '../shared/sanitized.ts';

const separators: readonly Property<{ graph: Graph }>[] = [cornerOrdering, overlapCorners];

export default separators.map((property) =>
  stopped(property, OUTSIDE_BLOCK, /^vgraphSeparateFm/, ({ graph }) => graph.vertexLoads?.includes(0) === true),
);
