import { type Graph, layOut, type Outputs, type Violation } from '../../src/property/index.ts';
import { checkEqual } from './arrays.ts';

/** Whether `graphData`, called with this prefix, showed exactly the arrays of this graph, gaps included. */
export function checkGraphArrays(graph: Graph, outputs: Outputs, prefix: string): Violation | undefined {
  const arrays = layOut(graph);
  const expected = {
    ...arrays,
    starts: arrays.starts.slice(0, arrays.vertexCount),
    ends: arrays.ends ?? arrays.starts.slice(1),
  };
  for (const [name, value] of Object.entries(expected)) {
    const violation = checkEqual(name, outputs.value(`${prefix}.${name}`), value);
    if (violation) return violation;
  }
  return undefined;
}
