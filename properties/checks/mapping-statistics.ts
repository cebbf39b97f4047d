import type { Graph, Violation } from '../../src/property/index.ts';

/** The load of each part in use, how many other parts it touches, and sums over the edges between parts. */
export function mappingStatistics(
  graph: Graph,
  parts: readonly number[],
  distance: (from: number, to: number) => number,
) {
  const loads = new Map<number, number>();
  const touched = new Map<number, Set<number>>();
  let cut = 0;
  let dilation = 0;
  let expansion = 0;
  graph.neighbours.forEach((around, vertex) => {
    const part = parts[vertex]!;
    loads.set(part, (loads.get(part) ?? 0) + (graph.vertexLoads?.[vertex] ?? 1));
    if (!touched.has(part)) touched.set(part, new Set());
    around.forEach((next, at) => {
      if (parts[next] === part) return;
      touched.get(part)!.add(parts[next]!);
      if (next < vertex) return;
      const load = graph.edgeLoads?.[vertex]?.[at] ?? 1;
      const length = distance(part, parts[next]!);
      cut += load;
      dilation += length;
      expansion += load * length;
    });
  });
  const neighbourCounts = [...touched.values()].map(({ size }) => size);
  return { loads: [...loads.values()], neighbourCounts, cut, dilation, expansion };
}

/** The numbers on the line of a mapping report that starts with this word. */
export function reportedNumbers(report: string, word: string): number[] {
  const line = report.split('\n').find((text) => text.startsWith(`M\t${word}`)) ?? '';
  return (line.match(/-?\d+(\.\d+)?(e[-+]\d+)?/g) ?? []).map(Number);
}

/** Whether figures that were printed with six digits are the expected ones. `undefined` stands for any. */
export function checkFigures(
  name: string,
  figures: readonly number[],
  expected: readonly (number | undefined)[],
): Violation | undefined {
  const isClose = (wanted: number | undefined, at: number) =>
    wanted === undefined || Math.abs(figures[at]! - wanted) <= (Number.isInteger(wanted) ? 1e-6 : 1e-5 * (1 + wanted));
  const index = expected.findIndex((wanted, at) => !isClose(wanted, at));
  if (index < 0) return undefined;
  return {
    expected: `${name} gives ${expected.map((wanted) => wanted ?? '…').join(', ')}`,
    observed: `it gives ${figures.join(', ') || 'nothing'}`,
    facts: { output: name, index, expected: expected[index]!, observed: figures[index] },
  };
}
