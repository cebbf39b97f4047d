import { type Graph, type GraphArrays, layOut } from '../../src/property/index.ts';

/**
 * Breaks a valid graph at one vertex, or gives nothing if it cannot be broken so there. Indices into the arc array
 * never leave it, since Scotch cannot know its length.
 */
type Flaw = (graph: Graph, vertex: number) => GraphArrays | undefined;

export const FLAWS = {
  loop: (graph, vertex) => layOut(withArc(graph, vertex, vertex)),
  'neighbour past the last vertex': (graph, vertex) => layOut(withArc(graph, vertex, graph.neighbours.length)),
  'neighbour below the base': (graph, vertex) => layOut(withArc(graph, vertex, -1)),
  'one-way arc': (graph, vertex) => {
    const known = new Set([vertex, ...graph.neighbours[vertex]!]);
    const stranger = graph.neighbours.findIndex((_, other) => !known.has(other));
    return stranger < 0 ? undefined : layOut(withArc(graph, vertex, stranger));
  },
  'repeated arc': atFirstArc((graph, from, to, load) => withArc(graph, from, to, load)),
  'repeated edge': atFirstArc((graph, from, to, load) => withArc(withArc(graph, from, to, load), to, from, load)),
  'unequal arc loads': atFirstArc((graph, from, to, load) => withArcLoad(graph, from, to, load + 1)),
  'negative edge load': atFirstArc((graph, from, to) => withEdgeLoad(graph, from, to, -1)),
  'negative vertex load': (graph, vertex) => layOut(withVertexLoad(graph, vertex, -1)),
  'too many arcs declared': (graph) => withArcCount(layOut(graph), 2),
  'too few arcs declared': (graph) => withArcCount(layOut(graph), -2),
  'an odd number of arcs declared': (graph) => withArcCount(layOut(graph), 1),
  'a negative vertex count': ({ base }, vertex) => ({ ...layOut({ base, neighbours: [] }), vertexCount: -1 - vertex }),
  'end before start': (graph, vertex) => {
    const arrays = layOut({ ...graph, gaps: graph.neighbours.map(() => 1) });
    // The count is kept in step, so that only the order of the two indices is wrong.
    const arcCount = arrays.arcCount - graph.neighbours[vertex]!.length - 1;
    return { ...arrays, arcCount, ends: arrays.ends!.with(vertex, arrays.starts[vertex]! - 1) };
  },
  'start below the base': (graph) => {
    // An added vertex without arcs, so that the index is never followed.
    const arrays = layOut({ base: graph.base, neighbours: [...graph.neighbours, []], gaps: [] });
    return { ...arrays, starts: arrays.starts.with(-1, graph.base - 1), ends: arrays.ends!.with(-1, graph.base - 1) };
  },
} satisfies Record<string, Flaw>;

export type FlawName = keyof typeof FLAWS;

export function withVertexLoad(graph: Graph, vertex: number, load: number): Graph {
  return { ...graph, vertexLoads: (graph.vertexLoads ?? graph.neighbours.map(() => 1)).with(vertex, load) };
}

export function withEdgeLoad(graph: Graph, from: number, to: number, load: number): Graph {
  return withArcLoad(withArcLoad(graph, from, to, load), to, from, load);
}

function atFirstArc(edit: (graph: Graph, from: number, to: number, load: number) => Graph): Flaw {
  return (graph, from) => {
    const to = graph.neighbours[from]![0];
    return to === undefined ? undefined : layOut(edit(graph, from, to, graph.edgeLoads?.[from]?.[0] ?? 1));
  };
}

function withArc(graph: Graph, from: number, to: number, load = 1): Graph {
  const { neighbours, edgeLoads } = graph;
  return {
    ...graph,
    neighbours: neighbours.with(from, [...neighbours[from]!, to]),
    ...(edgeLoads && { edgeLoads: edgeLoads.with(from, [...edgeLoads[from]!, load]) }),
  };
}

function withArcLoad(graph: Graph, from: number, to: number, load: number): Graph {
  const loads = graph.edgeLoads ?? graph.neighbours.map((around) => around.map(() => 1));
  return { ...graph, edgeLoads: loads.with(from, loads[from]!.with(graph.neighbours[from]!.indexOf(to), load)) };
}

function withArcCount(arrays: GraphArrays, excess: number): GraphArrays {
  return { ...arrays, arcCount: arrays.arcCount + excess };
}
