import { checkEqual } from '../../properties/checks/arrays.ts';
import { numbersIn } from '../../properties/checks/grf-text.ts';
import { labelsAreIndices } from '../../properties/files/graph/loading.ts';
import { matrixMarketRoundTrip } from '../../properties/files/graph/round-trips.ts';
import { edgeCount, type Graph } from '../../src/property/index.ts';
import { excuseFailedCall } from '../shared/failed-calls.ts';

export default [
  excuseFailedCall(matrixMarketRoundTrip, 'graphGeomLoadMmkt', /bad input \(5\)/, ({ graph }, outputs) => {
    const numbers = numbersIn(outputs.text('file').replace(/^%.*$/gm, ''));
    return !labelsAreIndices(graph) && !checkEqual('the file', numbers, labelledNumbers(graph));
  }),
];

/** The numbers of the file: the diagonal and the lower triangle, with each label, moved to base 1, as a row. */
function labelledNumbers(graph: Graph): number[] {
  const rows = graph.labels!.map((label) => label + 1 - graph.base);
  const entries = rows.flatMap((row, vertex) => {
    const columns = graph.neighbours[vertex]!.map((next) => rows[next]!).filter((column) => column < row);
    return [row, ...columns].flatMap((column) => [row, column]);
  });
  return [rows.length, rows.length, rows.length + edgeCount(graph), ...entries];
}
