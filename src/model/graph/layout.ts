import type { Graph } from './graph.ts';
import { total } from './loads.ts';

/** A graph as the arrays that `graphBuild` takes. `null` stands for a null pointer. */
export interface GraphArrays {
  readonly base: number;
  readonly vertexCount: number;
  readonly starts: number[];
  readonly ends: number[] | null;
  readonly vertexLoads: readonly number[] | null;
  readonly labels: readonly number[] | null;
  readonly arcCount: number;
  readonly arcs: number[];
  readonly arcLoads: number[] | null;
}

/** Gaps may hold anything, so they hold what does the most harm if it is read as a vertex or a load. */
export const GAP_FILLER = -77_777_777;

/** The graph that `layOut` gives these arrays for, if they are valid. */
export function graphOfArrays({
  base,
  vertexCount,
  starts,
  ends,
  vertexLoads,
  labels,
  arcs,
  arcLoads,
}: GraphArrays): Graph {
  const spans = Array.from(
    { length: vertexCount },
    (_, at) => [starts[at]! - base, (ends?.[at] ?? starts[at + 1]!) - base] as const,
  );
  const backwards = vertexCount > 1 && starts[0]! > starts[vertexCount - 1]!;
  const gaps = spans.map(([start], at) => start - (spans[backwards ? at + 1 : at - 1]?.[1] ?? 0));
  return {
    base,
    neighbours: spans.map((span) => arcs.slice(...span).map((arc) => arc - base)),
    ...(vertexLoads && { vertexLoads }),
    ...(arcLoads && { edgeLoads: spans.map((span) => arcLoads.slice(...span)) }),
    ...(labels && { labels }),
    ...(ends && { gaps }),
    ...(backwards && { backwards }),
  };
}

/** It runs for every case, so its arrays are made at their full length and filled by index. */
export function layOut(graph: Graph): GraphArrays {
  const { base, neighbours, edgeLoads, gaps } = graph;
  const vertexCount = neighbours.length;
  let arcCount = 0;
  for (let vertex = 0; vertex < vertexCount; vertex++) arcCount += neighbours[vertex]!.length;
  const cells = arcCount + total(gaps);
  const starts: number[] = new Array(gaps ? vertexCount : vertexCount + 1);
  const ends: number[] | null = gaps ? new Array(vertexCount) : null;
  const arcs: number[] = new Array(cells);
  const arcLoads: number[] | null = edgeLoads ? new Array(cells) : null;
  let cell = 0;
  for (let step = 0; step < vertexCount; step++) {
    const vertex = graph.backwards ? vertexCount - 1 - step : step;
    for (const end = cell + (gaps ? gaps[vertex]! : 0); cell < end; cell++) {
      arcs[cell] = GAP_FILLER;
      if (arcLoads) arcLoads[cell] = GAP_FILLER;
    }
    starts[vertex] = cell + base;
    const around = neighbours[vertex]!;
    for (let at = 0; at < around.length; at++, cell++) {
      arcs[cell] = around[at]! + base;
      if (arcLoads) arcLoads[cell] = edgeLoads![vertex]![at]!;
    }
    if (ends) ends[vertex] = cell + base;
  }
  if (!ends) starts[vertexCount] = cell + base;
  const vertexLoads = graph.vertexLoads ?? null;
  return { base, vertexCount, starts, ends, vertexLoads, labels: graph.labels ?? null, arcCount, arcs, arcLoads };
}
