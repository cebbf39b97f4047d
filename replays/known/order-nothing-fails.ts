import { cornerOrdering } from '../../properties/ordering/corners.ts';
import { listOrdering } from '../../properties/ordering/list.ts';
import { excuse, markedVertices, vertexCount } from '../../src/property/index.ts';

export default [
  excuse(listOrdering, ['succeeds'], ({ graph }) => markedVertices(graph, 'listed').length === 0),
  excuse(cornerOrdering, ['succeeds'], ({ graph }) => vertexCount(graph) === 0),
];
