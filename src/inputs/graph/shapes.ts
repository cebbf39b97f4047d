import type { Edge } from '../../model/graph/graph.ts';
import type { Dice } from '../dice.ts';

/** Edges among `size` vertices. Loops and repeats are allowed: they are dropped when the graph is made. */
type Shape = (dice: Dice, size: number) => Edge[];

/** Quadratic shapes stop growing here, and the remaining vertices hang off them as a tree. */
const DENSE_LIMIT = 48;

export function drawEdges(dice: Dice, size: number): Edge[] {
  return size < 2 ? [] : dice.pick(ALL_SHAPES)(dice, size);
}

const sparse: Shape = (dice, size) =>
  dice.list(dice.between(0, 2 * size), () => [dice.between(0, size - 1), dice.between(0, size - 1)]);

const dense: Shape = (dice, size) => densely(dice, size, dice.between(40, 95));

const clique: Shape = (dice, size) => densely(dice, size, 100);

const path: Shape = (dice, size) => dice.list(size - 1, (vertex) => [vertex, vertex + 1]);

const cycle: Shape = (dice, size) => dice.list(size, (vertex) => [vertex, (vertex + 1) % size]);

const star: Shape = (dice, size) => dice.list(size - 1, (leaf) => [0, leaf + 1]);

const tree: Shape = (dice, size) => dice.list(size - 1, (vertex) => [dice.between(0, vertex), vertex + 1]);

/** In two or three dimensions. The last row may be short. */
const grid: Shape = (dice, size) => {
  const row = dice.between(2, Math.max(2, Math.ceil(Math.sqrt(size))));
  const layer = dice.percent(25) ? row * dice.between(2, row) : size;
  const edges: Edge[] = [];
  for (let vertex = 0; vertex < size; vertex++) {
    if (vertex % row > 0) edges.push([vertex - 1, vertex]);
    if (vertex % layer >= row) edges.push([vertex - row, vertex]);
    if (vertex >= layer) edges.push([vertex - layer, vertex]);
  }
  return edges;
};

/** A smaller graph with each vertex copied, as when a mesh node carries several unknowns. */
const twins: Shape = (dice, size) => {
  const copies = dice.between(2, 3);
  const originals = Math.ceil(size / copies);
  const skeleton = originals < 2 ? [] : dice.pick([sparse, path, cycle, tree, grid])(dice, originals);
  if (dice.percent(75)) for (let vertex = 0; vertex < originals; vertex++) skeleton.push([vertex, vertex]);
  const edges: Edge[] = [];
  for (const [from, to] of skeleton) {
    for (let left = from * copies; left < Math.min(size, (from + 1) * copies); left++) {
      for (let right = to * copies; right < Math.min(size, (to + 1) * copies); right++) edges.push([left, right]);
    }
  }
  return edges;
};

const union: Shape = (dice, size) => {
  const split = dice.between(1, size - 1);
  const second = drawEdges(dice, size - split).map((edge): Edge => [edge[0] + split, edge[1] + split]);
  return drawEdges(dice, split).concat(second);
};

const withIsolated: Shape = (dice, size) => {
  const isolated = dice.spread(1, size);
  const shift = dice.percent(50) ? isolated : 0;
  return drawEdges(dice, size - isolated).map((edge) => [edge[0] + shift, edge[1] + shift]);
};

/** One vertex, often the last, touches all the others, as a dense row of a matrix does. */
const withHub: Shape = (dice, size) => {
  const hub = dice.percent(50) ? size - 1 : dice.between(0, size - 1);
  return drawEdges(dice, size).concat(dice.list(size, (vertex) => [hub, vertex]));
};

const ALL_SHAPES = [
  ...[sparse, sparse, dense, clique, path, cycle, star, tree, grid],
  ...[twins, union, union, withIsolated, withHub],
];

function densely(dice: Dice, size: number, density: number): Edge[] {
  const edges: Edge[] = [];
  for (let to = 1; to < size; to++) {
    if (to >= DENSE_LIMIT) edges.push([dice.between(0, to - 1), to]);
    else for (let from = 0; from < to; from++) if (density === 100 || dice.percent(density)) edges.push([from, to]);
  }
  return edges;
}
