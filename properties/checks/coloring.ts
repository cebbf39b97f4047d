import { type Graph, UNWRITTEN, type Violation } from '../../src/property/index.ts';

/** The first edge whose two ends have one color. */
export function checkNeighboursDiffer(graph: Graph, colors: readonly number[]): Violation | undefined {
  for (let from = 0; from < graph.neighbours.length; from++) {
    const around = graph.neighbours[from]!;
    const color = colors[from];
    for (let at = 0; at < around.length; at++) {
      const to = around[at]!;
      if (color !== colors[to] || color === UNWRITTEN) continue;
      return {
        expected: `the neighbours ${from} and ${to} have different colors`,
        observed: `both have color ${color}`,
        facts: { output: 'colors', index: to, observed: color },
        vertices: [from, to],
      };
    }
  }
  return undefined;
}

export function checkEveryColorUsed(colors: readonly number[], colorCount: number): Violation | undefined {
  // n vertices use at most n colors, so the first unused color is at most n. Higher ones need no cell.
  const used: boolean[] = new Array(colors.length + 1);
  for (const color of colors) if (color >= 0 && color <= colors.length) used[color] = true;
  for (let color = 0; color < colorCount; color++) {
    if (used[color]) continue;
    return {
      expected: `each of the ${colorCount} colors is used`,
      observed: `no vertex has color ${color}`,
      facts: { output: 'colors', expected: color },
    };
  }
  return undefined;
}
