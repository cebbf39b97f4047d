import { type Graph, type Measures, total } from '../../src/property/index.ts';
import { factorSize } from '../checks/factor.ts';
import { mappingStatistics } from '../checks/mapping-statistics.ts';
import { communicationVolume } from '../checks/metis.ts';
import { overlapLoads } from '../checks/overlap.ts';

export function partitionMeasures(graph: Graph, parts: readonly number[], partCount: number): Measures {
  const { cut, loads } = mappingStatistics(graph, parts, () => 1);
  return { cut, volume: communicationVolume(graph, null, parts), imbalance: heaviestOverMean(loads, partCount) };
}

/** For terminals of equal weight. The cut is left out, since a mapping may rightly cut more edges to shorten them. */
export function mappingMeasures(
  graph: Graph,
  parts: readonly number[],
  terminals: number,
  distance: (from: number, to: number) => number,
): Measures {
  const { expansion, loads } = mappingStatistics(graph, parts, distance);
  return { cost: expansion, imbalance: heaviestOverMean(loads, terminals) };
}

export function overlapMeasures(graph: Graph, parts: readonly number[], partCount: number): Measures {
  const { separator, loads } = overlapLoads(graph, parts, partCount);
  return { separator, imbalance: heaviestOverMean(loads, partCount) };
}

export function orderingMeasures(graph: Graph, permutation: readonly number[]): Measures {
  return factorSize(
    graph,
    permutation.map((rank) => rank - graph.base),
  );
}

/** The load of the vertices that have left their old part. */
export function migration({ vertexLoads }: Graph, old: readonly number[], parts: readonly number[]): number {
  return total(parts.map((part, vertex) => (part === old[vertex] ? 0 : (vertexLoads?.[vertex] ?? 1))));
}

function heaviestOverMean(loads: readonly number[], partCount: number): number {
  return (loads.reduce((most, load) => Math.max(most, load), 0) * partCount) / (total(loads) || 1);
}
