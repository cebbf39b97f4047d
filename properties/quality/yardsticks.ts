import { type Architecture, type Graph, terminalNumbers, total, type Yardstick } from '../../src/property/index.ts';
import { distanceIn } from '../checks/architecture.ts';
import { factorSize } from '../checks/factor.ts';
import { mappingStatistics } from '../checks/mapping-statistics.ts';
import { communicationVolume } from '../checks/metis.ts';
import { overlapLoads } from '../checks/overlap.ts';

interface Partitioning {
  readonly graph: Graph;
  readonly partCount: number;
}

/** A table of distances is only made for so many terminals. */
const MOST_TERMINALS = 1024;

export function ofPartition({ graph, partCount }: Partitioning): Yardstick {
  const measure = (parts: readonly number[]) => {
    const { cut, loads } = mappingStatistics(graph, parts, () => 1);
    return { cut, volume: communicationVolume(graph, null, parts), imbalance: heaviestOverMean(loads, partCount) };
  };
  return { graph, output: 'parts', partCount, measure };
}

/** Migration is the load of the vertices that leave their old part. */
export function ofRepartition(inputs: Partitioning, before: readonly number[]): Yardstick {
  const plain = ofPartition(inputs);
  const moved = (part: number, vertex: number) =>
    part === before[vertex] ? 0 : (inputs.graph.vertexLoads?.[vertex] ?? 1);
  return { ...plain, before, measure: (parts) => ({ ...plain.measure(parts), migration: total(parts.map(moved)) }) };
}

export function ofOverlap({ graph, partCount }: Partitioning): Yardstick {
  const measure = (parts: readonly number[]) => {
    const { separator, loads } = overlapLoads(graph, parts, partCount);
    return { separator, imbalance: heaviestOverMean(loads, partCount) };
  };
  return { graph, output: 'parts', partCount, hasSeparator: true, measure };
}

/** The cut is left out, since a mapping may rightly cut more edges to shorten them. */
export function ofMapping({ graph, architecture }: { graph: Graph; architecture: Architecture }): Yardstick {
  const partCount = terminalNumbers(architecture).length;
  // The terminals of the other kinds may differ in weight, or have distances that are only estimates.
  if (architecture.graph || architecture.kind === 'archCmpltw' || partCount > MOST_TERMINALS)
    return { graph, output: 'parts', partCount, measure: () => ({}) };
  const distance = distanceIn(architecture);
  const distances = Array.from(
    { length: partCount ** 2 },
    (_, at) => distance(Math.floor(at / partCount), at % partCount)!,
  );
  const measure = (parts: readonly number[]) => {
    const { expansion, loads } = mappingStatistics(graph, parts, (from, to) => distances[from * partCount + to]!);
    return { cost: expansion, imbalance: heaviestOverMean(loads, partCount) };
  };
  return { graph, output: 'parts', partCount, distances, measure };
}

export function ofOrdering(graph: Graph): Yardstick {
  return { graph, output: 'permutation', base: graph.base, measure: (ranks) => factorSize(graph, ranks) };
}

function heaviestOverMean(loads: readonly number[], partCount: number): number {
  return (loads.reduce((most, load) => Math.max(most, load), 0) * partCount) / (total(loads) || 1);
}
