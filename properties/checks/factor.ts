import type { Graph } from '../../src/property/index.ts';

const NONE = -1;

/**
 * The Cholesky factor of a matrix with this graph, when vertex v is eliminated at `ranks[v]`, counted from 0.
 * `nonzeros` includes the diagonal, and `operations` sums the squares of the column counts. A vertex of load w stands
 * for w unknowns. The time is nearly linear in the graph, however large the factor (Gilbert, Ng and Peyton, 1994).
 */
export function factorSize(graph: Graph, ranks: readonly number[]): { nonzeros: number; operations: number } {
  const vertexAt = new Int32Array(ranks.length);
  ranks.forEach((rank, vertex) => {
    vertexAt[rank] = vertex;
  });
  const parents = eliminationTree(graph, ranks, vertexAt);
  const counts = columnCounts(graph, ranks, parents, postorder(parents, vertexAt));
  let nonzeros = 0;
  let operations = 0;
  counts.forEach((count, vertex) => {
    const load = graph.vertexLoads?.[vertex] ?? 1;
    // Its columns hold `count` entries, then one fewer, and so on.
    const mean = count - (load - 1) / 2;
    nonzeros += load * mean;
    operations += load * mean * mean + (load * (load * load - 1)) / 12;
  });
  return { nonzeros, operations };
}

/** The parent of each vertex. */
function eliminationTree({ neighbours }: Graph, ranks: readonly number[], vertexAt: Int32Array): Int32Array {
  const parents = new Int32Array(ranks.length).fill(NONE);
  const ancestors = new Int32Array(ranks.length).fill(NONE);
  for (const vertex of vertexAt) {
    for (const next of neighbours[vertex]!) {
      if (ranks[next]! > ranks[vertex]!) continue;
      for (let below = next; below !== NONE && below !== vertex; ) {
        const above = ancestors[below]!;
        ancestors[below] = vertex;
        if (above === NONE) parents[below] = vertex;
        below = above;
      }
    }
  }
  return parents;
}

/** The vertices with each subtree in one run that ends in its root. */
function postorder(parents: Int32Array, vertexAt: Int32Array): Int32Array {
  const sizes = new Int32Array(parents.length).fill(1);
  for (const vertex of vertexAt) if (parents[vertex] !== NONE) sizes[parents[vertex]!]! += sizes[vertex]!;
  const order = new Int32Array(parents.length);
  const free = new Int32Array(parents.length);
  let freeForRoots = 0;
  for (const vertex of vertexAt.toReversed()) {
    const parent = parents[vertex]!;
    free[vertex] = parent === NONE ? freeForRoots : free[parent]!;
    if (parent === NONE) freeForRoots += sizes[vertex]!;
    else free[parent]! += sizes[vertex]!;
    order[free[vertex]! + sizes[vertex]! - 1] = vertex;
  }
  return order;
}

/**
 * The load of the rows in each column. A row fills the paths from its neighbours up to itself, so its load is added at
 * each neighbour, and taken off where two successive paths meet and above the row. Sums over subtrees give the counts.
 */
function columnCounts(graph: Graph, ranks: readonly number[], parents: Int32Array, order: Int32Array): Float64Array {
  const counts = new Float64Array(parents.length);
  const lastSeen = new Int32Array(parents.length).fill(NONE);
  const sets = Int32Array.from(parents.keys());
  const meetingOf = (start: number) => {
    let vertex = start;
    while (sets[vertex] !== vertex) vertex = sets[vertex] = sets[sets[vertex]!]!;
    return vertex;
  };
  const enter = (row: number, column: number) => {
    const load = graph.vertexLoads?.[row] ?? 1;
    counts[column]! += load;
    if (lastSeen[row] !== NONE) counts[meetingOf(lastSeen[row]!)]! -= load;
    lastSeen[row] = column;
  };
  for (const column of order) {
    enter(column, column);
    for (const row of graph.neighbours[column]!) if (ranks[row]! > ranks[column]!) enter(row, column);
    const parent = parents[column]!;
    if (parent === NONE) continue;
    counts[parent]! += counts[column]! - (graph.vertexLoads?.[column] ?? 1);
    sets[column] = parent;
  }
  return counts;
}
