import type { Graph } from './graph.ts';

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

export function layOut(graph: Graph): GraphArrays {
  const { base, neighbours, edgeLoads, gaps } = graph;
  const vertexCount = neighbours.length;
  const starts: number[] = new Array(vertexCount).fill(0);
  const ends: number[] | null = gaps ? new Array(vertexCount).fill(0) : null;
  const arcs: number[] = [];
  const arcLoads: number[] | null = edgeLoads ? [] : null;
  let arcCount = 0;
  for (let step = 0; step < vertexCount; step++) {
    const vertex = graph.backwards ? vertexCount - 1 - step : step;
    for (let unused = gaps?.[vertex] ?? 0; unused > 0; unused--) {
      arcs.push(GAP_FILLER);
      arcLoads?.push(GAP_FILLER);
    }
    starts[vertex] = arcs.length + base;
    for (const next of neighbours[vertex]!) arcs.push(next + base);
    if (arcLoads) for (const load of edgeLoads![vertex]!) arcLoads.push(load);
    if (ends) ends[vertex] = arcs.length + base;
    arcCount += neighbours[vertex]!.length;
  }
  if (!ends) starts.push(arcs.length + base);
  const vertexLoads = graph.vertexLoads ?? null;
  return { base, vertexCount, starts, ends, vertexLoads, labels: graph.labels ?? null, arcCount, arcs, arcLoads };
}
