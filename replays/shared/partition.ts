import { type Graph, vertexCount } from '../../src/property/index.ts';

export interface Partitioning {
  readonly graph: Graph;
  readonly partCount: number;
}

export function splitsNothing({ graph, partCount }: Partitioning): boolean {
  return vertexCount(graph) === 0 && partCount > 1;
}

export function partsInUse(parts: readonly number[]): number {
  return new Set(parts.filter((part) => part >= 0)).size;
}
