import { sweepBounds } from '../../properties/checks/distances.ts';
import { boundedDiameter, cornerDiameter } from '../../properties/diameter/bounds.ts';
import type { Graph } from '../../src/case/graph.ts';
import { arcLoadTotal, total } from '../../src/case/loads.ts';
import { excuse, type Triggers } from '../../src/known/trigger.ts';

export const diameterTriggers: Triggers = {
  'diameter-adds-vertex-loads': [boundedDiameter, cornerDiameter].map((property) =>
    excuse(property, ['edge-lengths'], ({ graph }, outputs) =>
      isLengthened(graph, outputs.number('diameter'), 2 ** (8 * outputs.number('bytes') - 1)),
    ),
  ),
};

/** Each vertex that a path leaves adds its load. That may also take the sum past the width's limit. */
function isLengthened(graph: Graph, diameter: number, limit: number): boolean {
  const added = total(graph.vertexLoads);
  if (added === 0) return false;
  if (added + (graph.edgeLoads ? arcLoadTotal(graph) : graph.neighbours.length) >= limit - 1) return true;
  const [, most] = sweepBounds(graph);
  return diameter >= most / 4 && diameter <= (most + added) * (1 + 2 ** -32);
}
