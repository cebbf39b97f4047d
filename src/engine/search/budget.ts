import { edgeCount, type Graph, vertexCount } from '../../model/graph/graph.ts';
import { exhaustiveCount } from '../../property/cases.ts';
import type { Property } from '../../property/property.ts';
import type { RunSettings } from '../settings.ts';

/** On a user's graph, one case counts as `weight` generated ones, and from `fewest` to `most` are run. */
const OWN_GRAPH = { weight: 150, fewest: 2, most: 32, fullUpToCells: 200_000 };

/** How many cases a property gets on each target. */
export function runsFor(property: Property, settings: RunSettings): number {
  const { runs, seconds, graph, exhaustive } = settings;
  if (property.single) return 1;
  if (runs !== undefined || seconds !== undefined) return runs ?? Number.POSITIVE_INFINITY;
  if (exhaustive) return exhaustiveCount(settings);
  if (!graph) return property.runs;
  const share = Math.min(1, OWN_GRAPH.fullUpToCells / cellsOf(graph));
  return Math.max(OWN_GRAPH.fewest, Math.round(share * Math.min(OWN_GRAPH.most, property.runs / OWN_GRAPH.weight)));
}

export function cellsOf(graph: Graph): number {
  return vertexCount(graph) + 2 * edgeCount(graph);
}
