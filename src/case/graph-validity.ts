import type { Graph } from './graph.ts';

/** Why Scotch may not be given this graph, or nothing if it is valid. Linear in its size. */
export function graphProblem(graph: Graph): string | undefined {
  const { neighbours, vertexLoads, edgeLoads, labels, gaps, marks } = graph;
  for (const [name, list] of Object.entries({ vertexLoads, edgeLoads, labels, gaps, ...marks })) {
    if (list && list.length !== neighbours.length) return `${name} needs one entry for each vertex`;
  }
  if (labels && new Set(labels).size < labels.length) return 'two vertices have one label';
  if (graph.backwards && !gaps) return 'backwards needs gaps';
  const incoming = neighbours.map((): number[] => []);
  for (const [from, around] of neighbours.entries()) {
    if (edgeLoads && edgeLoads[from]!.length !== around.length) return `vertex ${from} needs one load for each arc`;
    for (const [at, to] of around.entries()) {
      if (to === from) return `vertex ${from} is its own neighbour`;
      if (!incoming[to]) return `vertex ${from} has the neighbour ${to}, which does not exist`;
      incoming[to].push(from, edgeLoads?.[from]?.[at] ?? 1);
    }
  }
  return asymmetry(graph, incoming);
}

/** `incoming` holds, for each vertex, the source and the load of each arc that ends there. */
function asymmetry(graph: Graph, incoming: readonly number[][]): string | undefined {
  const listedBy = new Int32Array(incoming.length).fill(-1);
  const loads = new Float64Array(incoming.length);
  for (const [vertex, around] of graph.neighbours.entries()) {
    for (const [at, to] of around.entries()) {
      if (listedBy[to] === vertex) return `vertex ${vertex} lists the neighbour ${to} twice`;
      listedBy[to] = vertex;
      loads[to] = graph.edgeLoads?.[vertex]?.[at] ?? 1;
    }
    const arcs = incoming[vertex]!;
    for (let at = 0; at < arcs.length; at += 2) {
      const from = arcs[at]!;
      if (listedBy[from] !== vertex) return `vertex ${from} lists ${vertex}, but ${vertex} does not list ${from}`;
      if (loads[from] !== arcs[at + 1]) return `the two arcs between ${from} and ${vertex} carry different loads`;
    }
  }
  return undefined;
}
