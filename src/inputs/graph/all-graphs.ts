import { type Edge, type Graph, graphFromEdges } from '../../model/graph/graph.ts';

export const EXHAUSTIVE_VERTICES = 6;

/** How many graphs have 1 to `vertices` vertices. Each numbering is counted, since Scotch's results depend on them. */
export function countGraphs(vertices: number): number {
  return vertices === 0 ? 0 : countGraphs(vertices - 1) + 2 ** ((vertices * (vertices - 1)) / 2);
}

/** The graphs in order of vertex count, from index 0. */
export function graphAt(index: number): Graph {
  let vertices = 1;
  while (countGraphs(vertices) <= index) vertices++;
  const chosen = index - countGraphs(vertices - 1);
  const pairs: Edge[] = [];
  for (let to = 1; to < vertices; to++) for (let from = 0; from < to; from++) pairs.push([from, to]);
  const edges = pairs.filter((_, at) => (chosen >> at) & 1);
  return graphFromEdges(vertices, edges);
}
