import { checkEqual } from '../../properties/checks/arrays.ts';
import { numbersIn } from '../../properties/checks/grf-text.ts';
import { labelsAreIndices } from '../../properties/files/graph/loading.ts';
import { chacoRoundTrip } from '../../properties/files/graph/round-trips.ts';
import { edgeCount, type Graph } from '../../src/property/index.ts';
import { excuseFailedCall } from '../shared/failed-calls.ts';

export default [
  excuseFailedCall(
    chacoRoundTrip,
    'graphGeomLoadChac',
    /bad input \([24]\)/,
    ({ graph }, outputs) =>
      !labelsAreIndices(graph) && !checkEqual('the file', numbersIn(outputs.text('file')), labelledNumbers(graph)),
  ),
];

/** The numbers of the file, in which each vertex goes by its label, moved to base 1. */
function labelledNumbers(graph: Graph): number[] {
  const { neighbours, vertexLoads, edgeLoads, labels, base } = graph;
  const nameOf = (vertex: number) => labels![vertex]! + 1 - base;
  const lines = neighbours.flatMap((around, vertex) => [
    nameOf(vertex),
    vertexLoads?.[vertex],
    ...around.flatMap((next, at) => [nameOf(next), edgeLoads?.[vertex]?.[at]]),
  ]);
  const flag = 100 + (vertexLoads ? 10 : 0) + (edgeLoads ? 1 : 0);
  return [neighbours.length, edgeCount(graph), flag, ...lines.filter((number) => number !== undefined)];
}
