/**
 * An undirected graph, and how it is laid out for Scotch. Vertices are numbered from 0 here whatever `base` is.
 * Valid means symmetric, without loops or repeated arcs, with equal loads on opposite arcs.
 */
export interface Graph {
  /** The number that Scotch sees for the first vertex and the first arc. */
  readonly base: 0 | 1;
  /** For each vertex, its neighbours in the order that Scotch sees them. */
  readonly neighbours: readonly (readonly number[])[];
  readonly vertexLoads?: readonly number[];
  /** Shaped like `neighbours`. */
  readonly edgeLoads?: readonly (readonly number[])[];
  /** Distinct names for the vertices. Arcs still hold indices. */
  readonly labels?: readonly number[];
  /** Unused cells before each vertex's arcs. Absent means compact arrays. */
  readonly gaps?: readonly number[];
  /** With `gaps`: the last vertex's arcs come first in memory. */
  readonly backwards?: true;
  /** Numbers that a property attaches to each vertex, such as a fixed part. They follow their vertices in a shrink. */
  readonly marks?: Readonly<Record<string, readonly number[]>>;
}

export type Edge = readonly [number, number];

/** The plain graph with these edges. Loops and repeats are dropped. */
export function graphFromEdges(vertices: number, edges: Iterable<Edge>): Graph {
  const neighbours: number[][] = [];
  for (let vertex = 0; vertex < vertices; vertex++) neighbours.push([]);
  for (const edge of edges) {
    // Destructuring would cost an iterator for each edge.
    const from = edge[0];
    const to = edge[1];
    if (from === to) continue;
    insertSorted(neighbours[from]!, to);
    insertSorted(neighbours[to]!, from);
  }
  return { base: 0, neighbours };
}

export function vertexCount(graph: Graph): number {
  return graph.neighbours.length;
}

export function edgeCount(graph: Graph): number {
  let arcs = 0;
  for (const around of graph.neighbours) arcs += around.length;
  return arcs / 2;
}

/** Each edge once, lower vertex first. */
export function edgesOf(graph: Graph): Edge[] {
  const edges: Edge[] = [];
  graph.neighbours.forEach((around, from) => {
    for (const to of around) if (from < to) edges.push([from, to]);
  });
  return edges;
}

/** Connected components in the order of their lowest vertex, each in breadth-first order. */
export function componentsOf(graph: Graph): number[][] {
  const reached = new Uint8Array(vertexCount(graph));
  const components: number[][] = [];
  for (let root = 0; root < reached.length; root++) {
    if (reached[root]) continue;
    reached[root] = 1;
    const queue = [root];
    for (const vertex of queue) {
      for (const next of graph.neighbours[vertex]!) {
        if (!reached[next]) queue.push(next);
        reached[next] = 1;
      }
    }
    components.push(queue);
  }
  return components;
}

export function hasShuffledNeighbours(graph: Graph): boolean {
  return graph.neighbours.some((around) => around.some((next, at) => at > 0 && next < around[at - 1]!));
}

function insertSorted(list: number[], value: number): void {
  let at = list.length;
  while (at > 0 && list[at - 1]! > value) at--;
  if (at > 0 && list[at - 1] === value) return;
  for (let moved = list.length; moved > at; moved--) list[moved] = list[moved - 1]!;
  list[at] = value;
}
