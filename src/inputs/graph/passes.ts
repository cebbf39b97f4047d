import {
  componentsOf,
  edgeCount,
  edgesOf,
  type Graph,
  hasShuffledNeighbours,
  vertexCount,
} from '../../model/graph/graph.ts';
import { total } from '../../model/graph/loads.ts';
import { lowerEach, lowerLabels, raiseZeros } from '../number-passes.ts';
import { type Candidates, dropRuns, inSequence, inTurn, lifted, omit, type Pass } from '../pass.ts';
import {
  contract,
  dropEdges,
  dropVertices,
  keepVertices,
  loadsByEdge,
  sortNeighbours,
  withLoadsByEdge,
} from './edits.ts';

/** Passes that try every pair or every edge run only on graphs of up to this many vertices. */
const SMALL = 12;

/** Cheap and drastic passes come first. */
export const graphPasses: readonly Pass<Graph>[] = [
  plainLayout,
  dropLoads,
  dropComponents,
  dropVertexRuns,
  dropEdgeRuns,
  contractEdges,
  dropVertexPairs,
  lowerLoads,
  relabel,
];

/** Fewer vertices, then fewer edges, then fewer options and zero loads, then lower loads and vertex numbers. */
export function graphComplexity(graph: Graph): number[] {
  const { base, vertexLoads = [], labels, gaps, backwards, marks = {} } = graph;
  const ornaments = [base, graph.vertexLoads, graph.edgeLoads, labels, gaps, backwards, hasShuffledNeighbours(graph)];
  let numbering = 0;
  for (const [vertex, around] of graph.neighbours.entries()) numbering += vertex * around.length;
  const edgeLoads = loadsByEdge(graph);
  const zeros = [...vertexLoads, ...edgeLoads].filter((load) => load === 0).length;
  const sums = [vertexLoads, edgeLoads, Object.values(marks).flat(), labels, gaps].map(total);
  return [vertexCount(graph), edgeCount(graph), ornaments.filter(Boolean).length, zeros, base, ...sums, numbering];
}

function* plainLayout(start: Graph): Candidates<Graph> {
  yield* inTurn(start, [
    (graph) => graph.gaps && omit(graph, 'gaps', 'backwards'),
    (graph) => graph.labels && omit(graph, 'labels'),
    (graph) => graph.backwards && omit(graph, 'backwards'),
    ...[0, 1, 2].map((base) => (graph: Graph) => (graph.base > base ? { ...graph, base } : undefined)),
    (graph) => (hasShuffledNeighbours(graph) ? sortNeighbours(graph) : undefined),
  ]);
}

function* dropLoads(start: Graph): Candidates<Graph> {
  yield* inTurn(start, [
    (graph) => graph.edgeLoads && omit(graph, 'edgeLoads'),
    (graph) => graph.vertexLoads && omit(graph, 'vertexLoads'),
  ]);
}

function* dropComponents(start: Graph): Candidates<Graph> {
  const without = (graph: Graph, from: number, to: number) =>
    nonEmpty(dropVertices(graph, componentsOf(graph).slice(from, to).flat()));
  yield* dropRuns(start, (graph) => componentsOf(graph).length, without);
}

function* dropVertexRuns(start: Graph): Candidates<Graph> {
  const without = (graph: Graph, from: number, to: number) =>
    nonEmpty(dropVertices(graph, [...graph.neighbours.keys()].slice(from, to)));
  yield* dropRuns(start, vertexCount, without);
}

function* dropEdgeRuns(start: Graph): Candidates<Graph> {
  yield* dropRuns(start, edgeCount, (graph, from, to) => dropEdges(graph, edgesOf(graph).slice(from, to)));
}

/** Shortens paths and cycles, which dropping a vertex would cut. */
function* contractEdges(start: Graph): Candidates<Graph> {
  let current = start;
  for (let vertex = vertexCount(current) - 1; vertex > 0; vertex--) {
    const earlier = current.neighbours[vertex]!.filter((next) => next < vertex);
    for (const survivor of earlier.slice(0, vertexCount(current) <= SMALL ? undefined : 1)) {
      const candidate = keepingOrder(current, contract(current, survivor, vertex));
      if (!(yield candidate)) continue;
      current = candidate;
      break;
    }
  }
}

/** Some failures depend on parity, or on twins, and survive only if two vertices go at once. */
function* dropVertexPairs(graph: Graph): Candidates<Graph> {
  const size = vertexCount(graph);
  if (size <= 2 || size > SMALL) return;
  for (let second = size - 1; second > 0; second--) {
    for (let first = second - 1; first >= 0; first--) if (yield dropVertices(graph, [first, second])) return;
  }
}

function lowerLoads(start: Graph): Candidates<Graph> {
  const onLoads = (pass: Pass<readonly number[]>): Pass<Graph>[] => [
    (graph) => lifted(pass(graph.vertexLoads ?? []), (vertexLoads) => ({ ...graph, vertexLoads })),
    (graph) => lifted(pass(loadsByEdge(graph)), (loads) => withLoadsByEdge(graph, loads)),
  ];
  const lowerMark = (name: string) => (graph: Graph) =>
    lifted(lowerEach(graph.marks![name]!, 0), (marks) => ({ ...graph, marks: { ...graph.marks, [name]: marks } }));
  return inSequence(start, [
    ...onLoads(raiseZeros),
    ...onLoads((loads) => lowerEach(loads, 1)),
    ...Object.keys(start.marks ?? {}).map(lowerMark),
    (graph) => lifted(lowerLabels(graph.labels ?? [], graph.base), (labels) => ({ ...graph, labels })),
    (graph) => lifted(lowerEach(graph.gaps ?? [], 0), (gaps) => ({ ...graph, gaps })),
  ]);
}

/** Numbers the vertices by falling degree, so that failures of one defect tend to shrink to the same graph. */
function* relabel(start: Graph): Candidates<Graph> {
  let current = start;
  const degree = (vertex: number) => current.neighbours[vertex]!.length;
  const renumbered = (order: number[]) => keepingOrder(current, keepVertices(current, order));
  const vertices = [...current.neighbours.keys()];
  if ((yield renumbered(vertices.toSorted((left, right) => degree(right) - degree(left)))) || vertices.length > SMALL) {
    return;
  }
  for (let vertex = 1; vertex < vertices.length; vertex++) {
    if (degree(vertex) <= degree(vertex - 1)) continue;
    const candidate = renumbered(vertices.with(vertex, vertex - 1).with(vertex - 1, vertex));
    if (yield candidate) current = candidate;
  }
}

/** An edit must not shuffle neighbours that were in order. */
function keepingOrder(before: Graph, after: Graph): Graph {
  return hasShuffledNeighbours(before) ? after : sortNeighbours(after);
}

function nonEmpty(graph: Graph): Graph | undefined {
  return vertexCount(graph) > 0 ? graph : undefined;
}
