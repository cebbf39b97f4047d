import { type Edge, type Graph, graphFromEdges } from './graph.ts';

/** A cube of so many vertices along each side. */
export function cubeGraph(side: number): Graph {
  const edges = Array.from({ length: side ** 3 }, (_, vertex) =>
    [1, side, side ** 2]
      .filter((step) => Math.floor(vertex / step) % side > 0)
      .map((step): Edge => [vertex - step, vertex]),
  );
  return graphFromEdges(side ** 3, edges.flat());
}
