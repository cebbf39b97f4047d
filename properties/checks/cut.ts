import type { Graph } from '../../src/property/index.ts';

/** The load of the edges between different parts. Each edge counts once, and absent loads count as 1. */
export function cutLoad({ neighbours, edgeLoads }: Graph, parts: readonly number[]): number {
  let cut = 0;
  neighbours.forEach((around, from) => {
    around.forEach((to, at) => {
      if (from < to && parts[from] !== parts[to]) cut += edgeLoads?.[from]?.[at] ?? 1;
    });
  });
  return cut;
}
