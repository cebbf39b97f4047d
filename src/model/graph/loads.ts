import type { Graph } from './graph.ts';

/** Above this sum, loads are a corner case: a few sums or products of them no longer fit 32 bits. */
export const HUGE_TOTAL = 2 ** 26;

export function total(loads: readonly number[] | undefined): number {
  let sum = 0;
  if (loads) for (const load of loads) sum += load;
  return sum;
}

/** Each edge counts twice, once for each of its arcs. */
export function arcLoadTotal({ edgeLoads }: Graph): number {
  let sum = 0;
  if (edgeLoads) for (const loads of edgeLoads) sum += total(loads);
  return sum;
}

/** The larger of the two sums that must fit a `SCOTCH_Num`. */
export function largestLoadTotal(graph: Graph): number {
  return Math.max(total(graph.vertexLoads), arcLoadTotal(graph));
}

export function isHuge(loadTotal: number): boolean {
  return loadTotal > HUGE_TOTAL;
}

export function needs64Bits(loadTotal: number): boolean {
  return loadTotal >= 2 ** 31;
}
