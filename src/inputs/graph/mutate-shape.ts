import { edgesOf, type Graph, vertexCount } from '../../model/graph/graph.ts';
import { aimedPlace, aimedStep } from '../aim.ts';
import type { Dice } from '../dice.ts';
import { drawSize } from './draw.ts';
import { contract, dropEdges, dropVertices, keepVertices, withEdges, withVertices } from './edits.ts';
import { drawEdges } from './shapes.ts';

/** Changes a graph that has a vertex, and leaves it one. It may add up to `room` more. */
type Mutation = (graph: Graph, dice: Dice, room: number) => Graph;

const anyVertex = (graph: Graph, dice: Dice) => dice.place(vertexCount(graph));

/** Often one of the highest or the lowest degree, since those decide what a graph's extremes are. */
function someVertex({ neighbours }: Graph, dice: Dice): number {
  const aimed = aimedPlace(dice, neighbours, ({ length }) => length);
  if (aimed !== undefined) return aimed;
  if (dice.percent(65)) return dice.place(neighbours.length);
  const sign = dice.pick([-1, 1]);
  const rivals = dice.list(dice.pick([3, neighbours.length]), () => dice.between(0, neighbours.length - 1));
  return rivals.reduce((best, other) =>
    sign * neighbours[other]!.length > sign * neighbours[best]!.length ? other : best,
  );
}

/** As many as the aim asks for, or else mostly one, and seldom as many as `most`. */
const few = (dice: Dice, most: number) =>
  aimedStep(dice, most) ?? (dice.percent(50) ? 1 : dice.spread(1, Math.max(1, most)));

const addEdges: Mutation = (graph, dice) =>
  withEdges(
    graph,
    dice.list(few(dice, 2 * vertexCount(graph)), () => [anyVertex(graph, dice), anyVertex(graph, dice)]),
  );

const removeEdges: Mutation = (graph, dice) => {
  const edges = edgesOf(graph);
  return edges.length === 0
    ? graph
    : dropEdges(
        graph,
        dice.list(few(dice, edges.length), () => dice.pick(edges)),
      );
};

const raiseDegree: Mutation = (graph, dice) => {
  const size = vertexCount(graph);
  const vertex = someVertex(graph, dice);
  return withEdges(
    graph,
    dice.list(few(dice, size), () => [vertex, dice.between(0, size - 1)]),
  );
};

const lowerDegree: Mutation = (graph, dice) => {
  const vertex = someVertex(graph, dice);
  const around = dice.shuffle([...graph.neighbours[vertex]!]);
  return dropEdges(
    graph,
    around.slice(0, dice.percent(25) ? around.length : few(dice, around.length)).map((next) => [vertex, next]),
  );
};

/** Keeps the count of edges. */
const moveEdge: Mutation = (graph, dice) => {
  const from = someVertex(graph, dice);
  const [start, end] = [dice.percent(50) ? from : someVertex(graph, dice), someVertex(graph, dice)];
  if (graph.neighbours[from]!.length === 0 || start === end || graph.neighbours[start]!.includes(end)) return graph;
  return withEdges(dropEdges(graph, [[from, dice.pick(graph.neighbours[from]!)]]), [[start, end]]);
};

/** Each is isolated, a leaf, a twin of an old vertex, or joined to a few. */
const addVertices: Mutation = (graph, dice, room) => {
  const size = vertexCount(graph);
  const models = dice.list(Math.min(room, few(dice, Math.max(8, size))), () => anyVertex(graph, dice));
  const neighboursOf = dice.pick<(model: number) => readonly number[]>([
    () => [],
    (model) => [model],
    (model) => graph.neighbours[model]!,
    (model) => [model, ...graph.neighbours[model]!],
    () => dice.list(dice.between(1, 4), () => dice.between(0, size - 1)),
  ]);
  const edges = models.flatMap((model, at) => neighboursOf(model).map((next) => [size + at, next] as const));
  return withEdges(withVertices(graph, models), edges);
};

const splitEdge: Mutation = (graph, dice, room) => {
  const from = someVertex(graph, dice);
  if (room === 0 || graph.neighbours[from]!.length === 0) return graph;
  const to = dice.pick(graph.neighbours[from]!);
  const middle = vertexCount(graph);
  return withEdges(withVertices(dropEdges(graph, [[from, to]]), [from]), [
    [from, middle],
    [middle, to],
  ]);
};

/** Adds a drawn shape, apart or on a bridge. */
const addShape: Mutation = (graph, dice, room) => {
  if (room === 0) return graph;
  const size = vertexCount(graph);
  const models = dice.list(drawSize(dice, room), () => dice.between(0, size - 1));
  const edges = drawEdges(dice, models.length).map(([from, to]) => [size + from, size + to] as const);
  if (dice.percent(60)) edges.push([someVertex(graph, dice), size]);
  return withEdges(withVertices(graph, models), edges);
};

/** Other edges among the same vertices. */
const reshape: Mutation = (graph, dice) =>
  withEdges(dice.percent(70) ? dropEdges(graph, edgesOf(graph)) : graph, drawEdges(dice, vertexCount(graph)));

const removeVertices: Mutation = (graph, dice) => {
  const size = vertexCount(graph);
  const count = Math.min(size - 1, few(dice, size));
  const first = dice.percent(50) ? size - count : dice.between(0, size - count);
  return dropVertices(
    graph,
    dice.list(count, (at) => first + at),
  );
};

const mergeVertices: Mutation = (graph, dice) => {
  const vertex = someVertex(graph, dice);
  const around = graph.neighbours[vertex]!;
  return around.length === 0 ? graph : contract(graph, vertex, dice.pick(around));
};

const renumber: Mutation = (graph, dice) => {
  const [one, other] = [someVertex(graph, dice), someVertex(graph, dice)];
  const swapped = [...graph.neighbours.keys()].with(one, other).with(other, one);
  return keepVertices(graph, dice.percent(80) ? swapped : dice.shuffle(swapped));
};

/** The new vertices are numbered last, or go in before some old ones. */
const anywhere =
  (add: Mutation): Mutation =>
  (graph, dice, room) => {
    const [child, size] = [add(graph, dice, room), vertexCount(graph)];
    if (dice.percent(40)) return child;
    const all = [...child.neighbours.keys()];
    return keepVertices(child, all.slice(0, size).toSpliced(dice.between(0, size - 1), 0, ...all.slice(size)));
  };

export const SHAPE_MUTATIONS: readonly Mutation[] = [
  ...[addEdges, addEdges, removeEdges, removeEdges, raiseDegree, lowerDegree, moveEdge, moveEdge, moveEdge],
  ...[addVertices, addVertices, addVertices, splitEdge, addShape].map(anywhere),
  ...[reshape, removeVertices, removeVertices, mergeVertices, renumber],
];
