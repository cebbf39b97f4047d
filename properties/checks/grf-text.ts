import type { Graph } from '../../src/case/graph.ts';
import { grfText } from '../../src/case/graph-text.ts';
import type { Violation } from '../../src/property/property.ts';
import { checkEqual } from './arrays.ts';

/** Whether a text is this graph in Scotch's format, however it is spaced. */
export function checkGrfText(graph: Graph, text: string): Violation | undefined {
  return checkEqual('the file', numbersIn(text), numbersIn(grfText(graph)));
}

export function numbersIn(text: string): number[] {
  return text.match(/\S+/g)?.map(Number) ?? [];
}
