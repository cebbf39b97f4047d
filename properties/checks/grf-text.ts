import { edgeCount, type Graph, grfText, type Violation, vertexCount } from '../../src/property/index.ts';
import { checkEqual } from './arrays.ts';

const FLAG_FIELD = 4;

/** Whether a text is this graph in Scotch's format, however it is spaced. */
export function checkGrfText(graph: Graph, text: string): Violation | undefined {
  // Not promised: the flag digit of an array that has no cell.
  const telling = (flag: number) => {
    if (vertexCount(graph) === 0) return 0;
    return edgeCount(graph) === 0 ? flag - (flag % 100) + (flag % 10) : flag;
  };
  const fields = (file: string) => numbersIn(file).map((field, at) => (at === FLAG_FIELD ? telling(field) : field));
  return checkEqual('the file', fields(text), fields(grfText(graph)));
}

export function numbersIn(text: string): number[] {
  return text.match(/\S+/g)?.map(Number) ?? [];
}
