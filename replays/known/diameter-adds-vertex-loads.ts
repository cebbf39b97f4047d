import { distancesFrom, LARGEST_EXACT, sweepBounds } from '../../properties/checks/distances.ts';
import { boundedDiameter, cornerDiameter } from '../../properties/diameter/bounds.ts';
import { arcLoadTotal, excuse, type Graph, stopped, total } from '../../src/property/index.ts';
import { OVERFLOW, overflowsTimes } from '../shared/sanitized.ts';

export default [boundedDiameter, cornerDiameter].flatMap((property) => [
  excuse(property, ['edge-lengths'], ({ graph }, outputs) =>
    isLengthened(graph, outputs.number('diameter'), 2 ** (8 * outputs.number('bytes') - 1)),
  ),
  // A sanitizer stops the call before it can give its wrong answer.
  stopped(property, OVERFLOW, /^graphDiamPV$/, ({ graph }) => overflowsTimes(2, total(graph.vertexLoads))),
]);

/** Whether the diameter is what comes of adding a vertex's load to each arc that leaves it. That sum may overflow. */
function isLengthened(graph: Graph, diameter: number, limit: number): boolean {
  const added = total(graph.vertexLoads);
  if (added === 0) return false;
  if (added + (graph.edgeLoads ? arcLoadTotal(graph) : graph.neighbours.length) >= limit - 1) return true;
  const [, most] = sweepBounds(graph);
  if (graph.neighbours.length <= LARGEST_EXACT && Number.isSafeInteger(most + added))
    return eccentricitiesOf(graph).includes(diameter);
  return diameter >= most / 4 && diameter <= (most + added) * (1 + 2 ** -32);
}

/** How far each vertex is from its farthest, when each arc also counts the load of the vertex that it leaves. */
function eccentricitiesOf(graph: Graph): number[] {
  const { neighbours, edgeLoads, vertexLoads } = graph;
  const lengths = neighbours.map((around, from) =>
    around.map((_, at) => (edgeLoads?.[from]?.[at] ?? 1) + vertexLoads![from]!),
  );
  return neighbours.map((_, root) => Math.max(...distancesFrom({ ...graph, edgeLoads: lengths }, root)));
}
