import { cornerGraphFile, graphFile } from '../../properties/files/graph/native.ts';
import type { Graph } from '../../src/property/index.ts';
import { excuseFailedCall } from '../shared/failed-calls.ts';

/** The largest flag that the reader takes, although any digit but 0 means "present". */
const LARGEST_FLAG = 111;

export default [graphFile, cornerGraphFile].map((property) =>
  excuseFailedCall(
    property,
    'graphLoad',
    /graphLoad: bad input \(2\)/,
    ({ graph, flagDigit }) => flagDigit * unitFlag(graph) > LARGEST_FLAG,
  ),
);

function unitFlag({ labels, edgeLoads, vertexLoads }: Graph): number {
  return (labels ? 100 : 0) + (edgeLoads ? 10 : 0) + (vertexLoads ? 1 : 0);
}
