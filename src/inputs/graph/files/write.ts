import { edgeCount, type Graph, vertexCount } from '../../../model/graph/graph.ts';
import { exact } from '../../../support/words.ts';

/** The graph in Scotch's own format. `present` is the flag digit that announces labels or loads. */
export function grfText(graph: Graph, present = 1): string {
  const { base, neighbours, vertexLoads, edgeLoads, labels } = graph;
  const flag = [labels, edgeLoads, vertexLoads].map((column) => (column ? present : 0)).join('');
  const vertices = neighbours.map((around, vertex) =>
    rowOf([
      labels?.[vertex],
      vertexLoads?.[vertex],
      around.length,
      ...around.flatMap((next, at) => [edgeLoads?.[vertex]?.[at], labels?.[next] ?? next + base]),
    ]),
  );
  return fileOf(['0', rowOf([vertexCount(graph), 2 * edgeCount(graph)]), `${base} ${flag}`, ...vertices]);
}

export function fileOf(lines: readonly string[]): string {
  return `${lines.join('\n')}\n`;
}

export function rowOf(fields: readonly (number | undefined)[]): string {
  return fields
    .filter((field) => field !== undefined)
    .map(exact)
    .join(' ');
}
