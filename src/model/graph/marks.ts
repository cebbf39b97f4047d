import type { Graph } from './graph.ts';

/** The vertices that the mark chooses, numbered from 0, in the order of their marks. */
export function markedVertices(graph: Graph, name: string): number[] {
  const marks = graph.marks![name]!;
  return [...marks.keys()].filter((vertex) => marks[vertex]! > 0).sort((left, right) => marks[left]! - marks[right]!);
}

/** A part for each vertex that the mark chooses, and -1 for the others. */
export function markedParts(graph: Graph, name: string, partCount: number): number[] {
  return graph.marks![name]!.map((mark) => (mark === 0 ? -1 : (mark - 1) % partCount));
}
