import type { Dice } from '../dice.ts';

/** Elements over `size` nodes. None is empty, and every node is in one. */
type Shape = (dice: Dice, size: number) => number[][];

/** The nodal graph is quadratic in the size of an element. */
const LARGEST_ELEMENT = 32;

export function drawElements(dice: Dice, size: number): number[][] {
  return size === 0 ? [] : dice.pick(ALL_SHAPES)(dice, size);
}

/** Runs of `width` consecutive nodes, each `step` after the one before. The last may be short. */
export function windows(size: number, width: number, step: number): number[][] {
  const elements: number[][] = [];
  for (let first = 0, end = 0; end < size; first += step) {
    end = Math.min(size, first + width);
    elements.push(Array.from({ length: end - first }, (_, at) => first + at));
  }
  return elements;
}

const disjoint: Shape = (dice, size) => {
  const width = dice.spread(1, 8);
  return windows(size, width, width);
};

/** Segments, triangles, tetrahedra, prisms or larger cells in a row, joined by anything from a node to a face. */
const strip: Shape = (dice, size) => {
  const width = dice.pick([2, 3, 3, 4, 4, 6, 8, 10]);
  return windows(size, width, dice.between(1, width - 1));
};

const fan: Shape = (dice, size) => {
  const width = dice.between(1, 3);
  const blades = windows(size - 1, width, dice.between(1, width));
  return size === 1 ? [[0]] : blades.map((blade) => [0, ...blade.map((node) => node + 1)]);
};

/** How to cut a cell into elements. The bits of a corner are its steps along each axis. */
const CUTS = [['0123'], ['012', '123'], ['01234567'], ['0137', '0157', '0237', '0267', '0457', '0467']].map((cut) =>
  cut.map((corners) => [...corners].map(Number)),
);

/** Quadrilaterals, triangles, bricks or tetrahedra. The last row may be short. */
const grid: Shape = (dice, size) => {
  const cut = dice.pick(CUTS);
  const isSolid = cut[0]!.includes(7);
  const row = dice.between(2, Math.max(2, Math.ceil(isSolid ? Math.cbrt(size) : Math.sqrt(size))));
  const layer = isSolid ? row * row : size;
  const elements: number[][] = [];
  for (let origin = 0; origin < size; origin++) {
    if (origin % row === row - 1 || origin % layer >= layer - row) continue;
    const nodeAt = (corner: number) => origin + (corner & 1) + (corner & 2 ? row : 0) + (corner & 4 ? layer : 0);
    for (const corners of cut) if (nodeAt(corners.at(-1)!) < size) elements.push(corners.map(nodeAt));
  }
  return covering(dice, size, elements);
};

const scattered: Shape = (dice, size) => {
  const widest = dice.spread(2, LARGEST_ELEMENT);
  const element = () => dice.list(dice.spread(1, widest), () => dice.between(0, size - 1));
  const elements = dice.list(dice.between(1, widest > 8 ? Math.ceil(size / 4) : size + 2), element);
  const tidy = elements.map((nodes) => [...new Set(nodes)].sort((left, right) => left - right));
  return covering(dice, size, tidy);
};

/** A few large elements, each perhaps given more than once. */
const stacked: Shape = (dice, size) =>
  windows(size, LARGEST_ELEMENT, LARGEST_ELEMENT - 1).flatMap((nodes) => dice.list(dice.spread(1, 3), () => nodes));

const union: Shape = (dice, size) => {
  const split = dice.between(1, size);
  const second = drawElements(dice, size - split).map((nodes) => nodes.map((node) => node + split));
  return drawElements(dice, split).concat(second);
};

const ALL_SHAPES = [disjoint, disjoint, strip, strip, fan, grid, grid, scattered, scattered, scattered, stacked, union];

/** Hangs each node that is in no element on an earlier node. */
function covering(dice: Dice, size: number, elements: number[][]): number[][] {
  const used = new Uint8Array(size);
  for (const nodes of elements) for (const node of nodes) used[node] = 1;
  for (let node = 0; node < size; node++) {
    if (!used[node]) elements.push(node === 0 ? [node] : [dice.between(0, node - 1), node]);
  }
  return elements;
}
