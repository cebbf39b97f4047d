import type { Graph, Violation } from '../../src/property/index.ts';

export const SEPARATOR = -1;

/** The first edge that joins two parts without passing through the separator. */
export function checkSeparated({ neighbours }: Graph, parts: readonly number[]): Violation | undefined {
  for (const [from, around] of neighbours.entries()) {
    const to = around.find((next) => parts[from]! >= 0 && parts[next]! >= 0 && parts[next] !== parts[from]);
    if (to === undefined) continue;
    return {
      expected: `the neighbours ${from} and ${to} share a part, or one is in the separator`,
      observed: `they are in parts ${parts[from]} and ${parts[to]}`,
      facts: { output: 'parts', index: to, expected: parts[from]!, observed: parts[to] },
      vertices: [from, to],
    };
  }
  return undefined;
}

/** The load of the separator, and of each part. A separator vertex also weighs on every part that it touches. */
export function overlapLoads({ neighbours, vertexLoads }: Graph, parts: readonly number[], partCount: number) {
  const loads = new Array<number>(partCount).fill(0);
  let separator = 0;
  for (const [vertex, part] of parts.entries()) {
    const load = vertexLoads?.[vertex] ?? 1;
    if (part === SEPARATOR) separator += load;
    const owners = part === SEPARATOR ? new Set(neighbours[vertex]!.map((next) => parts[next]!)) : [part];
    for (const owner of owners) if (owner !== SEPARATOR) loads[owner]! += load;
  }
  return { separator, loads };
}
