import { forceCollide, forceLink, forceSimulation } from 'd3-force';
import { componentsOf } from '../../model/graph/graph.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

const TICKS = 150;
/** Beyond this many hops, a long thin graph is folded, or its vertices would be too small to see. */
const STRAIGHT_HOPS = 3;

type Neighbours = readonly (readonly number[])[];

/** Places each component on its own, in rows, the largest first. The same graph always gives the same drawing. */
export function layOut(neighbours: Neighbours, spacing: number): Point[] {
  const boxes = componentsOf({ base: 0, neighbours })
    .toSorted((left, right) => right.length - left.length)
    .map((members) => {
      const own = members.map((vertex) => neighbours[vertex]!.map((next) => members.indexOf(next)));
      const points = layOutConnected(own, spacing);
      const { left, top, width, height } = boundsOf(points, 0);
      return { members, points, left, top, width: width + spacing, height: height + spacing };
    });
  const area = boxes.reduce((sum, { width, height }) => sum + width * height, 0);
  const rowWidth = Math.max(4 * spacing, Math.sqrt(2 * area), ...boxes.map(({ width }) => width));
  const placed: Point[] = [];
  const next = { x: 0, y: 0, bottom: 0 };
  for (const { members, points, left, top, width, height } of boxes) {
    if (next.x + width > rowWidth) Object.assign(next, { x: 0, y: next.bottom });
    for (const [at, { x, y }] of points.entries()) placed[members[at]!] = { x: next.x + x - left, y: next.y + y - top };
    next.x += width;
    next.bottom = Math.max(next.bottom, next.y + height);
  }
  return placed;
}

/** The smallest rectangle that holds the points, with a margin on each side. */
export function boundsOf(points: readonly Point[], margin: number) {
  const xs = points.map(({ x }) => x);
  const ys = points.map(({ y }) => y);
  const left = Math.min(...xs) - margin;
  const top = Math.min(...ys) - margin;
  return { left, top, width: Math.max(...xs) + margin - left, height: Math.max(...ys) + margin - top };
}

/** A spring between every two vertices makes distances on the page follow those in the graph, which unfolds grids. */
function layOutConnected(neighbours: Neighbours, spacing: number): Point[] {
  if (neighbours.length <= 2) return neighbours.map((_, vertex) => ({ x: vertex * spacing, y: 0 }));
  const hops = neighbours.map((_, from) => hopsFrom(from, neighbours));
  const isThin = Math.max(...hops.map((row) => Math.max(...row))) > 3 * Math.sqrt(neighbours.length);
  const lengthOf = (count: number) => (isThin && count > STRAIGHT_HOPS ? Math.sqrt(STRAIGHT_HOPS * count) : count);
  const pull = hops.map((row) => row.reduce((sum, count) => sum + (count === 0 ? 0 : count ** -2), 0));
  const links = hops.flatMap((row, source) =>
    row.slice(0, source).map((count, target) => ({
      source,
      target,
      length: spacing * lengthOf(count),
      strength: count ** -2 / Math.max(pull[source]!, pull[target]!),
    })),
  );
  // Start from the distances to two far vertices, which is untangled. A small offset separates equal positions.
  const farthest = (score: (vertex: number) => number) =>
    [...hops.keys()].reduce((best, vertex) => (score(vertex) > score(best) ? vertex : best), 0);
  const between = (from: number, to: number) => lengthOf(hops[from]![to]!);
  const first = farthest((vertex) => between(0, vertex));
  const opposite = farthest((vertex) => between(first, vertex));
  const second = farthest(
    (vertex) => between(first, vertex) * between(opposite, vertex) * (1 + 1 / (1 + neighbours[vertex]!.length)),
  );
  const nodes = neighbours.map((_, vertex) => ({
    x: spacing * (between(first, vertex) + Math.cos(2.4 * vertex) / 2),
    y: spacing * (between(second, vertex) + Math.sin(2.4 * vertex) / 2),
  }));
  const springs = forceLink<(typeof nodes)[number], (typeof links)[number]>(links)
    .distance(({ length }) => length)
    .strength(({ strength }) => strength);
  forceSimulation(nodes)
    .stop()
    .alphaDecay(0.005)
    .velocityDecay(0.2)
    .force('springs', springs)
    .force('room', forceCollide(0.38 * spacing))
    .tick(TICKS);
  return levelled(nodes);
}

function hopsFrom(start: number, neighbours: Neighbours): number[] {
  const hops = new Map([[start, 0]]);
  for (const [vertex, count] of hops) {
    for (const next of neighbours[vertex]!) if (!hops.has(next)) hops.set(next, count + 1);
  }
  return neighbours.map((_, vertex) => hops.get(vertex)!);
}

/** Turned so that its main axis is level, with the first vertex on the left. */
function levelled(points: readonly Point[]): Point[] {
  const mean = (measure: (point: Point) => number) =>
    points.reduce((sum, point) => sum + measure(point), 0) / points.length;
  const centreX = mean(({ x }) => x);
  const centreY = mean(({ y }) => y);
  const covariance = mean(({ x, y }) => (x - centreX) * (y - centreY));
  const angle =
    Math.atan2(
      2 * covariance,
      mean(({ x, y }) => (x - centreX) ** 2 - (y - centreY) ** 2),
    ) / 2;
  const turned = points.map(({ x, y }) => ({
    x: (x - centreX) * Math.cos(angle) + (y - centreY) * Math.sin(angle),
    y: (y - centreY) * Math.cos(angle) - (x - centreX) * Math.sin(angle),
  }));
  const side = (turned[0]?.x ?? 0) > 0 ? -1 : 1;
  return turned.map(({ x, y }) => ({ x: side * x, y }));
}
