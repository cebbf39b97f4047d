import type { Graph, Violation } from '../../src/property/index.ts';
import { checkEqual } from './arrays.ts';

/** What a mapping file calls each vertex. */
export function vertexNames({ labels, neighbours, base }: Graph): readonly number[] {
  return labels ?? neighbours.map((_, vertex) => vertex + base);
}

export function mappingText(pairs: readonly (readonly [number, number])[]): string {
  return `${pairs.length}\n${pairs.map(([name, part]) => `${name} ${part}\n`).join('')}`;
}

/** Whether the text gives each vertex its part, in any order. */
export function checkMappingText(text: string, graph: Graph, parts: readonly number[]): Violation | undefined {
  const [pairCount, ...cells] = text.trim().split(/\s+/).map(Number);
  const saved = new Map<number, number>();
  for (let at = 0; at < cells.length; at += 2) saved.set(cells[at]!, cells[at + 1]!);
  const savedParts = vertexNames(graph).map((name) => saved.get(name) ?? Number.NaN);
  return (
    checkEqual('the count of pairs', pairCount!, parts.length) ??
    checkEqual('the number of pairs', cells.length / 2, parts.length) ??
    checkEqual('saved parts', savedParts, parts)
  );
}
