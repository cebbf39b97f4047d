import {
  componentsOf,
  type Graph,
  hasFlag,
  readStrategy,
  type Strategy,
  total,
  vertexCount,
} from '../../src/property/index.ts';
import { isNamed, orderingMethods } from './strategy-ordering.ts';

/** The builder's strategies leave a lighter graph in its natural order. */
const LEAST_LOAD_FOR_MINIMUM_FILL = 15;

export interface Ordering {
  readonly graph: Graph;
  readonly strategy: Strategy;
}

export function usesMinimumFill({ graph, strategy }: Ordering): boolean {
  if (strategy.kind === 'string') return orderingMethods(readStrategy(strategy.source)!).some(isNamed('d', 'f'));
  return !hasFlag(strategy, 'LEAFSIMPLE') && total(graph.vertexLoads) >= LEAST_LOAD_FOR_MINIMUM_FILL;
}

/** The components that the strategy orders one by one. */
export function orderedComponents({ graph, strategy }: Ordering, list?: readonly number[]): number[][] {
  if (!hasFlag(strategy, 'DISCONNECTED')) return [];
  return list && list.length < vertexCount(graph) ? listedComponents(graph, list) : componentsOf(graph);
}

function listedComponents({ neighbours }: Graph, list: readonly number[]): number[][] {
  const places = new Map(list.map((vertex, place) => [vertex, place]));
  const induced = list.map((vertex) => neighbours[vertex]!.flatMap((next) => places.get(next) ?? []));
  return componentsOf({ base: 0, neighbours: induced }).map((component) => component.map((place) => list[place]!));
}
