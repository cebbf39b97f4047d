import type { Edge, Graph } from '../../model/graph/graph.ts';
import type { Dice } from '../dice.ts';

/** The subgraph on these vertices, numbered in the order given. Loads and layout follow them. */
export function keepVertices(graph: Graph, kept: readonly number[]): Graph {
  const numbers = new Int32Array(graph.neighbours.length).fill(-1);
  for (const [number, vertex] of kept.entries()) numbers[vertex] = number;
  const pruned = keepArcs(graph, (from, to) => numbers[from]! >= 0 && numbers[to]! >= 0);
  const select = <T>(list: readonly T[]): T[] => kept.map((vertex) => list[vertex]!);
  return {
    ...pruned,
    neighbours: select(pruned.neighbours).map((around) => around.map((next) => numbers[next]!)),
    ...(pruned.vertexLoads && { vertexLoads: select(pruned.vertexLoads) }),
    ...(pruned.edgeLoads && { edgeLoads: select(pruned.edgeLoads) }),
    ...(pruned.labels && { labels: select(pruned.labels) }),
    ...(pruned.marks && {
      marks: Object.fromEntries(Object.entries(pruned.marks).map(([name, marks]) => [name, select(marks)])),
    }),
    ...(pruned.gaps && { gaps: select(pruned.gaps) }),
  };
}

export function dropVertices(graph: Graph, dropped: readonly number[]): Graph {
  const gone = new Set(dropped);
  const kept = [...graph.neighbours.keys()].filter((vertex) => !gone.has(vertex));
  return keepVertices(graph, kept);
}

export function dropEdges(graph: Graph, dropped: readonly Edge[]): Graph {
  const gone = new Set(dropped.map(([from, to]) => edgeKey(graph, from, to)));
  return keepArcs(graph, (from, to) => !gone.has(edgeKey(graph, from, to)));
}

/** Merges `absorbed` into `survivor`, which takes over its neighbours. */
export function contract(graph: Graph, survivor: number, absorbed: number): Graph {
  const loads = graph.edgeLoads?.[absorbed];
  const edges = graph.neighbours[absorbed]!.map((next): Edge => [survivor, next]);
  return dropVertices(withEdges(graph, edges, loads), [absorbed]);
}

/** Adds those edges that are no loops and not there yet. Without `loads`, each has that of an arc beside it, or 1. */
export function withEdges(graph: Graph, edges: readonly Edge[], loads?: readonly number[]): Graph {
  const neighbours = [...graph.neighbours];
  const edgeLoads = graph.edgeLoads && [...graph.edgeLoads];
  const addArc = (from: number, to: number, load: number) => {
    neighbours[from] = [...neighbours[from]!, to];
    if (edgeLoads) edgeLoads[from] = [...edgeLoads[from]!, load];
  };
  for (const [at, [from, to]] of edges.entries()) {
    if (from === to || neighbours[from]!.includes(to)) continue;
    const load = loads?.[at] ?? edgeLoads?.[to]?.[0] ?? 1;
    addArc(from, to, load);
    addArc(to, from, load);
  }
  return { ...graph, neighbours, ...(edgeLoads && { edgeLoads }) };
}

/** Adds an isolated vertex for each of `models`, with the load, the marks and the gap of that old vertex. */
export function withVertices(graph: Graph, models: readonly number[]): Graph {
  const { neighbours, vertexLoads, edgeLoads, labels, marks, gaps } = graph;
  const copied = (list: readonly number[]) => [...list, ...models.map((model) => list[model]!)];
  const none = models.map((): number[] => []);
  return {
    ...graph,
    neighbours: [...neighbours, ...none],
    ...(vertexLoads && { vertexLoads: copied(vertexLoads) }),
    ...(edgeLoads && { edgeLoads: [...edgeLoads, ...none] }),
    ...(labels && { labels: withLabelsAdded(labels, models.length) }),
    ...(marks && { marks: Object.fromEntries(Object.entries(marks).map(([name, list]) => [name, copied(list)])) }),
    ...(gaps && { gaps: copied(gaps) }),
  };
}

export function withLabelsAdded(labels: readonly number[], count: number): number[] {
  const largest = Math.max(...labels);
  return [...labels, ...Array.from({ length: count }, (_, at) => largest + 1 + at)];
}

export function shuffledNeighbours(graph: Graph, dice: Dice): Graph {
  return selectArcs(graph, (around) => dice.permutation(around.length));
}

export function sortNeighbours(graph: Graph): Graph {
  return selectArcs(graph, (around) => [...around.keys()].sort((left, right) => around[left]! - around[right]!));
}

/** The load of each edge, in the order of `edgesOf`. */
export function loadsByEdge({ neighbours, edgeLoads }: Graph): number[] {
  return edgeLoads?.flatMap((loads, from) => loads.filter((_, at) => from < neighbours[from]![at]!)) ?? [];
}

export function withLoadsByEdge(graph: Graph, loads: readonly number[]): Graph {
  const byKey = new Map<number, number>();
  for (const [from, around] of graph.neighbours.entries()) {
    for (const to of around) if (from < to) byKey.set(edgeKey(graph, from, to), loads[byKey.size]!);
  }
  const edgeLoads = graph.neighbours.map((around, from) => around.map((to) => byKey.get(edgeKey(graph, from, to))!));
  return { ...graph, edgeLoads };
}

function keepArcs(graph: Graph, keep: (from: number, to: number) => boolean): Graph {
  return selectArcs(graph, (around, from) => [...around.keys()].filter((at) => keep(from, around[at]!)));
}

function selectArcs(graph: Graph, positions: (around: readonly number[], from: number) => number[]): Graph {
  const chosen = graph.neighbours.map(positions);
  const select = (lists: Graph['neighbours']) => chosen.map((list, from) => list.map((at) => lists[from]![at]!));
  return {
    ...graph,
    neighbours: select(graph.neighbours),
    ...(graph.edgeLoads && { edgeLoads: select(graph.edgeLoads) }),
  };
}

function edgeKey(graph: Graph, from: number, to: number): number {
  return Math.min(from, to) * graph.neighbours.length + Math.max(from, to);
}
