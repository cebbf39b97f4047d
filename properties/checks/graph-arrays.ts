import { type Graph, layOut, type Outputs, type Violation } from '../../src/property/index.ts';
import { checkEqual } from './arrays.ts';
import { allOf } from './violations.ts';

/** Whether `graphData`, called with this prefix, showed exactly the arrays of this graph, gaps included. */
export function checkGraphArrays(graph: Graph, outputs: Outputs, prefix: string): Violation | undefined {
  const arrays = layOut(graph);
  const expected = {
    ...arrays,
    starts: arrays.starts.slice(0, arrays.vertexCount),
    ends: arrays.ends ?? arrays.starts.slice(1),
  };
  return allOf(
    Object.entries(expected).map(([name, value]) => checkEqual(name, outputs.value(`${prefix}.${name}`), value)),
  );
}
