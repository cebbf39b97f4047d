import type { Ordering } from '../../properties/distributed/ordering.ts';
import { repeatableResults } from '../../properties/distributed/repeatable.ts';
import { avoid, type Graph, hasFlag, type Strategy, type Trigger, total } from '../../src/property/index.ts';

export function avoidRepeatedOrdering(applies: (inputs: Ordering) => boolean): Trigger {
  return avoid(
    repeatableResults,
    (inputs) => inputs.routine === 'dgraphOrderCompute' && applies({ ...inputs, strategy: { kind: 'default' } }),
  );
}

export function mostLevels(strategy: Strategy): number {
  return strategy.kind === 'built' && hasFlag(strategy, 'LEVELMAX') ? (strategy.levels ?? 0) : Number.POSITIVE_INFINITY;
}

export function hasNeighbourhoodAbove({ neighbours, vertexLoads }: Graph, share: number): boolean {
  const loadOf = (vertices: readonly number[]) => total(vertices.map((vertex) => vertexLoads?.[vertex] ?? 1));
  const limit = share * loadOf([...neighbours.keys()]);
  return neighbours.some((around, vertex) => loadOf([vertex, ...around]) > limit);
}
