/**
 * An undirected graph, and how it is laid out for Scotch. Vertices are numbered from 0 here whatever `base` is.
 * Valid means symmetric, without loops or repeated arcs, with equal loads on opposite arcs.
 */
export interface Graph {
  /** The number that Scotch sees for the first vertex and the first arc. */
  readonly base: number;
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

/** With the most arcs that a graph may have, the last one's number still fits 32 bits. */
export const LARGEST_BASE = 1_000_000_000;

export type Edge = readonly [number, number];

/** The plain graph with these edges. Loops and repeats are dropped. */
export function graphFromEdges(vertices: number, edges: readonly Edge[]): Graph {
  // Each vertex's arcs are first chained through `earlier`. Taking the vertices in turn then sorts every list.
  const latest: number[] = new Array(vertices);
  const earlier: number[] = new Array(2 * edges.length);
  const neighbours: number[][] = [];
  for (let vertex = 0; vertex < vertices; vertex++) {
    neighbours.push([]);
    latest[vertex] = -1;
  }
  for (let arc = 0; arc < earlier.length; arc++) {
    const from = edges[arc >> 1]![arc & 1]!;
    earlier[arc] = latest[from]!;
    latest[from] = arc;
  }
  for (let from = 0; from < vertices; from++) {
    for (let arc = latest[from]!; arc >= 0; arc = earlier[arc]!) {
      const to = edges[arc >> 1]![~arc & 1]!;
      const around = neighbours[to]!;
      if (to !== from && (around.length === 0 || around[around.length - 1] !== from)) around.push(from);
    }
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
  const visited = new Uint8Array(vertexCount(graph));
  const components: number[][] = [];
  for (let root = 0; root < visited.length; root++) {
    if (visited[root]) continue;
    visited[root] = 1;
    const queue = [root];
    for (const vertex of queue) {
      for (const next of graph.neighbours[vertex]!) {
        if (!visited[next]) queue.push(next);
        visited[next] = 1;
      }
    }
    components.push(queue);
  }
  return components;
}

export function hasShuffledNeighbours(graph: Graph): boolean {
  return graph.neighbours.some((around) => around.some((next, at) => at > 0 && next < around[at - 1]!));
}
