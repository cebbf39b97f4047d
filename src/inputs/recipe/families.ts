import Delaunator from 'delaunator';
import type { Family } from '../../model/graph/recipe.ts';
import { type Below, randomFor } from './random.ts';

/** Calls `join` for each edge of a connected graph with exactly `size` vertices. It may repeat an edge. */
type Shape = (size: number, below: Below, join: (from: number, to: number) => void) => void;

type Step = readonly [x: number, y: number, z: number];

/** From a point of a lattice to each of its 13 neighbours that have a lower number. */
const STEPS_BACK = [-1, 0, 1]
  .flatMap((z) => [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((x): Step => [x, y, z])))
  .slice(0, 13);

const AXES = STEPS_BACK.filter((step) => step.filter(Boolean).length === 1);

/** Coordinates are whole numbers, so that every machine computes the same graph. */
const CELL = 1000;

/** A lattice of 2 or 3 dimensions, filled row by row. */
function lattice(dimensions: number, steps: readonly Step[]) {
  return (size: number, below: Below, join: (from: number, to: number, step: Step) => void): void => {
    const { row, rows } = boxOf(size, dimensions, below);
    for (let vertex = 0; vertex < size; vertex++) {
      const column = vertex % row;
      const line = Math.floor(vertex / row) % rows;
      for (const step of steps) {
        const x = step[0];
        const y = step[1];
        const other = vertex + x + row * (y + rows * step[2]);
        if (other >= 0 && column + x >= 0 && column + x < row && line + y >= 0 && line + y < rows)
          join(other, vertex, step);
      }
    }
  };
}

/** The points in a row of a lattice, and the rows in a layer. It is up to 4 times as long as it is wide. */
export function boxOf(size: number, dimensions: number, below: Below): { row: number; rows: number } {
  const row = rootOf(size / [1, 1, 2, 4][below(4)]!, dimensions);
  return { row, rows: dimensions === 3 ? row : size };
}

/** The least whole number whose square or cube is at least `volume`. */
function rootOf(volume: number, dimensions: number): number {
  let side = 1;
  while (side * side * (dimensions === 3 ? side : 1) < volume) side++;
  return side;
}

/** The Delaunay triangles of scattered points, which crowd towards one corner. */
export function trianglesOf(size: number, below: Below): { triangles: Uint32Array; hull: Uint32Array } {
  const row = rootOf(size, 2);
  const graded = (at: number) => Math.floor((at * (at + row * CELL)) / (row * CELL));
  const points = new Float64Array(2 * size);
  for (let vertex = 0; vertex < size; vertex++) {
    points[2 * vertex] = graded((vertex % row) * CELL + below(CELL));
    points[2 * vertex + 1] = graded(Math.floor(vertex / row) * CELL + below(CELL));
  }
  return new Delaunator(points);
}

const triangles: Shape = (size, below, join) => {
  const { triangles: corners, hull } = trianglesOf(size, below);
  for (let at = 0; at < corners.length; at++) join(corners[at]!, corners[at % 3 === 2 ? at - 2 : at + 1]!);
  // Points on one line have no triangle.
  for (let at = 1; at < hull.length; at++) join(hull[at - 1]!, hull[at]!);
};

/** A shaken lattice whose close points are joined. Its degrees are those of a mesh of tetrahedra. */
const tetrahedra: Shape = (size, below, join) => {
  const reach = 1.45 * CELL;
  const shake = randomFor(below(2 ** 30), 'shake');
  const shifts = new Int16Array(3 * size).map(() => shake(CELL));
  lattice(3, STEPS_BACK)(size, below, (from, to, step) => {
    let square = 0;
    for (let axis = 0; axis < 3; axis++) {
      const distance = step[axis]! * CELL + shifts[3 * from + axis]! - shifts[3 * to + axis]!;
      square += distance * distance;
    }
    if (square < reach * reach || AXES.includes(step)) join(from, to);
  });
};

/** A 9-point or 7-point stencil with 2 or 3 unknowns at each node, which are all coupled. */
const stencil: Shape = (size, below, join) => {
  const unknowns = 2 + below(2);
  const nodes = Math.ceil(size / unknowns);
  const couple = (left: number, right: number) => {
    for (let from = left * unknowns; from < (left + 1) * unknowns; from++) {
      for (let to = right * unknowns; to < Math.min(size, (right + 1) * unknowns); to++) if (from < to) join(from, to);
    }
  };
  (below(2) ? lattice(3, AXES) : lattice(2, STEPS_BACK.slice(9)))(nodes, below, couple);
  for (let node = 0; node < nodes; node++) couple(node, node);
};

/** Each new vertex joins 1 to 3 earlier ones, chosen in proportion to their degree. */
const preferential: Shape = (size, below, join) => {
  const ends = [0];
  for (let vertex = 1; vertex < size; vertex++) {
    const earlier = ends.length;
    for (let links = [1, 1, 2, 3][below(4)]!; links > 0; links--) {
      const other = ends[below(earlier)]!;
      join(other, vertex);
      ends.push(other, vertex);
    }
  }
};

export const SHAPES: Readonly<Record<Family, Shape>> = {
  'grid-2d': lattice(2, AXES),
  'grid-3d': lattice(3, AXES),
  'mesh-2d': triangles,
  'mesh-3d': tetrahedra,
  stencil,
  'power-law': preferential,
};
