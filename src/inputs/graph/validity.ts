import type { Graph } from '../../model/graph/graph.ts';

export interface GraphProblem {
  /** The vertex whose list is wrong. */
  readonly vertex: number;
  readonly text: string;
}

/** Why Scotch may not be given this graph, or nothing if it is valid. Linear in its size. */
export function graphProblem(graph: Graph): string | undefined {
  const { neighbours, vertexLoads, edgeLoads, labels, gaps, marks } = graph;
  for (const [name, list] of Object.entries({ vertexLoads, edgeLoads, labels, gaps, ...marks })) {
    if (list && list.length !== neighbours.length) return `${name} needs one entry for each vertex`;
  }
  if (labels && new Set(labels).size < labels.length) return 'two vertices have one label';
  if (graph.backwards && !gaps) return 'backwards needs gaps';
  return findGraphProblem(graph, (vertex) => vertex)?.text;
}

/** The first fault in the arcs. `name` says what to call a vertex. */
export function findGraphProblem(graph: Graph, name: (vertex: number) => number): GraphProblem | undefined {
  const { neighbours, edgeLoads } = graph;
  const incoming = neighbours.map((): number[] => []);
  const fault = (vertex: number, text: string) => ({ vertex, text: `vertex ${name(vertex)} ${text}` });
  for (const [from, around] of neighbours.entries()) {
    if (edgeLoads && edgeLoads[from]!.length !== around.length) return fault(from, 'needs one load for each arc');
    for (const [at, to] of around.entries()) {
      if (to === from) return fault(from, 'is its own neighbour');
      if (!incoming[to]) return fault(from, `has the neighbour ${name(to)}, which does not exist`);
      if (incoming[to].at(-2) === from) return fault(from, `lists the neighbour ${name(to)} twice`);
      incoming[to].push(from, edgeLoads?.[from]?.[at] ?? 1);
    }
  }
  // `incoming` now holds, for each vertex, the source and the load of each arc that ends there.
  const listedBy = new Int32Array(incoming.length).fill(-1);
  const loads = new Float64Array(incoming.length);
  for (const [vertex, arcs] of incoming.entries()) {
    for (const [at, to] of neighbours[vertex]!.entries()) {
      listedBy[to] = vertex;
      loads[to] = edgeLoads?.[vertex]?.[at] ?? 1;
    }
    for (let at = 0; at < arcs.length; at += 2) {
      const from = arcs[at]!;
      if (listedBy[from] !== vertex)
        return fault(from, `lists ${name(vertex)}, but ${name(vertex)} does not list ${name(from)}`);
      if (loads[from] !== arcs[at + 1])
        return fault(from, `and vertex ${name(vertex)} give their edge different loads`);
    }
  }
  return undefined;
}
