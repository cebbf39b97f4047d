import { type Architecture, arcLoadTotal, type Graph, total, vertexCount } from '../../src/property/index.ts';
import { isComplete } from '../shared/architectures.ts';
import { MAPPING_METHODS, OVERFLOW, overflowsTimes, stoppedAnywhere } from '../shared/sanitized.ts';

/** Gains are doubled. */
const MARGIN = 2;

export default stoppedAnywhere(OVERFLOW, MAPPING_METHODS, ({ graph, architecture, ratio }) => {
  if (!graph) return false;
  // A ratio becomes a fraction in hundredths, whose denominator multiplies the edge loads.
  const denominator = Number.isInteger(ratio ?? 1) ? 1 : 100;
  const migration = (ratio ?? 0) * Math.max(vertexCount(graph), total(graph.marks?.costs));
  // The k-way refiner applies a distance twice.
  const distances = architecture ? longestDistance(architecture) ** 2 : 1;
  return overflowsTimes(MARGIN * denominator * distances, arcWeight(graph) + migration);
});

/** An upper bound, within one component. */
function longestDistance(architecture: Architecture): number {
  const { graph, linkCosts, numbers } = architecture;
  if (isComplete(architecture)) return 1;
  return graph ? arcWeight(graph) / 2 : total(linkCosts ?? numbers);
}

function arcWeight(graph: Graph): number {
  return arcLoadTotal(graph) || total(graph.neighbours.map(({ length }) => length));
}
