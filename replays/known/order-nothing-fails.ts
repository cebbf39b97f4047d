import { cornerOrdering } from '../../properties/ordering/corners.ts';
import { listOrdering } from '../../properties/ordering/list.ts';
import { type Graph, markedVertices, vertexCount } from '../../src/property/index.ts';
import { excuseFailedCall } from '../shared/failed-calls.ts';

const listsNothing = ({ graph }: { graph: Graph }) => markedVertices(graph, 'listed').length === 0;

export default [
  excuseFailedCall(listOrdering, 'graphOrderComputeList', null, listsNothing),
  excuseFailedCall(cornerOrdering, 'graphOrder', null, ({ graph }) => vertexCount(graph) === 0),
];
