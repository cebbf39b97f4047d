import { forceCollide, forceLink, forceSimulation } from 'd3-force';

export interface Point {
  readonly x: number;
  readonly y: number;
}

const TICKS = 200;

/**
 * Places the vertices so that distances on the page follow distances in the graph, which unfolds paths and grids.
 * An edge is about `spacing` long, the drawing lies on its long side, and the same graph always gives the same one.
 */
export function layOut(neighbours: readonly (readonly number[])[], spacing: number): Point[] {
  const hops = neighbours.map((_, from) => hopsFrom(from, neighbours));
  const apart = 1 + Math.sqrt(neighbours.length) / 4;
  const weightOf = (count: number | undefined) => (count === undefined ? 0.5 / neighbours.length : count ** -2);
  const pull = hops.map((row) => row.reduce<number>((sum, count) => sum + (count === 0 ? 0 : weightOf(count)), 0));
  const links = hops.flatMap((row, source) =>
    row.slice(0, source).map((count, target) => ({
      source,
      target,
      length: spacing * (count ?? apart),
      strength: weightOf(count) / Math.max(pull[source]!, pull[target]!),
    })),
  );
  // Distances from two far vertices make a start that is already untangled. The small turn parts twins.
  const farthest = (score: (vertex: number) => number) =>
    [...hops.keys()].reduce((best, vertex) => (score(vertex) > score(best) ? vertex : best), 0);
  const between = (from: number, to: number) => hops[from]![to] ?? 0;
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

function hopsFrom(start: number, neighbours: readonly (readonly number[])[]): (number | undefined)[] {
  const hops = new Map([[start, 0]]);
  for (const [vertex, count] of hops) {
    for (const next of neighbours[vertex]!) if (!hops.has(next)) hops.set(next, count + 1);
  }
  return neighbours.map((_, vertex) => hops.get(vertex));
}

/** Turned so that its main axis is level, with the first vertex on the left. */
function levelled(points: readonly Point[]): Point[] {
  const mean = (measure: (point: Point) => number) =>
    points.reduce((sum, point) => sum + measure(point), 0) / points.length;
  const [centreX, centreY] = [mean(({ x }) => x), mean(({ y }) => y)];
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
