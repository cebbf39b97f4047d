import type { Graph } from '../../model/graph/graph.ts';
import { HUGE_TOTAL } from '../../model/graph/loads.ts';
import type { LoadStyle, MarkStyle, Recipe } from '../../model/graph/recipe.ts';
import { EdgeList } from './edge-list.ts';
import { SHAPES } from './families.ts';
import { type Below, randomFor } from './random.ts';

const MARKS = 1000;

/** A valid graph with ordinary loads, in time and memory that are linear in its size. */
export function expand(recipe: Recipe): Graph {
  const { vertices, seed, base = 0, vertexLoads, edgeLoads, gaps, marks } = recipe;
  const random = (ingredient: string) => randomFor(seed, ingredient);
  const { places, numbers } = placesOf(recipe);
  const edges = new EdgeList();
  SHAPES[recipe.family](vertices, random('shape'), (from, to) => edges.add(numbers[from]!, numbers[to]!));
  const neighbours = edges.neighbours(vertices);
  const ofVertices = (draw: (share: number) => number) => places.map((place) => draw(place / vertices));
  const gap = random('gaps');
  return {
    base,
    neighbours,
    ...(vertexLoads && { vertexLoads: ofVertices(loadsOf(vertexLoads, vertices, random('vertex loads'))) }),
    ...(edgeLoads && { edgeLoads: onArcs(neighbours, places, edgeLoads, random('edge loads')) }),
    ...(gaps && { gaps: places.map(() => gap(3)) }),
    ...(marks && {
      marks: Object.fromEntries(
        Object.entries(marks).map(([name, style]) => [name, ofVertices(marker(style, vertices, random(name)))]),
      ),
    }),
  };
}

/** Each vertex's place in the shape, and the vertex at each place. Loads and marks follow the places. */
export function placesOf({ vertices, seed, renumbered }: Recipe): { places: number[]; numbers: Int32Array } {
  const places = Array.from({ length: vertices }, (_, vertex) => vertex);
  if (renumbered) shuffle(places, randomFor(seed, 'numbers'));
  const numbers = new Int32Array(vertices);
  for (let vertex = 0; vertex < vertices; vertex++) numbers[places[vertex]!] = vertex;
  return { places, numbers };
}

function shuffle(items: number[], below: Below): void {
  for (let last = items.length - 1; last > 0; last--) {
    const other = below(last + 1);
    const moved = items[last]!;
    items[last] = items[other]!;
    items[other] = moved;
  }
}

/** Draws the load of one of `count` items, from where it lies in the graph. Their sum is never huge. */
export function loadsOf(style: LoadStyle, count: number, below: Below): (share: number) => number {
  const most = Math.max(1, Math.floor(HUGE_TOTAL / count));
  const equal = 2 + below(8);
  const draw = {
    equal: () => equal,
    small: () => 1 + below(9),
    refined: (share: number) => (share < 0.1 ? 8 * equal : 1),
    spread: () => 1 + below(2 << below(10)),
  }[style];
  return (share) => Math.min(most, draw(share));
}

function onArcs(neighbours: readonly number[][], places: readonly number[], style: LoadStyle, below: Below) {
  const draw = loadsOf(
    style,
    neighbours.reduce((arcs, around) => arcs + around.length, 0),
    below,
  );
  const arcLoads = neighbours.map((around) => around.slice());
  // Neighbours ascend, so the arcs back to lower vertices are met in their order.
  const filled = new Int32Array(neighbours.length);
  for (let from = 0; from < neighbours.length; from++) {
    const around = neighbours[from]!;
    for (let at = filled[from]!; at < around.length; at++) {
      const to = around[at]!;
      arcLoads[to]![filled[to]!++] = arcLoads[from]![at] = draw(places[from]! / places.length);
    }
  }
  return arcLoads;
}

function marker(style: MarkStyle, vertices: number, below: Below): (share: number) => number {
  const regions = [2, 8, 64, MARKS][below(4)]!;
  const region = (share: number) => 1 + Math.floor(share * regions);
  const oneIn = (rarity: number) => () => (below(rarity) === 0 ? 1 + below(MARKS) : 0);
  return {
    none: () => 0,
    few: oneIn(Math.ceil(vertices / 8)),
    ends: (share: number) => (share < 0.02 || share > 0.98 ? region(share) : 0),
    regions: region,
    sprinkled: oneIn(100),
    half: (share: number) => (share < 0.5 ? region(share) : 0),
    scattered: oneIn(1),
  }[style];
}
