import { cornerOrdering } from '../../properties/ordering/corners.ts';
import { listOrdering } from '../../properties/ordering/list.ts';
import { excuse, markedVertices, vertexCount } from '../../src/property/index.ts';

const ORDERING_CLAUSES = ['permutation', 'inverse', 'block-count'];

export default [
  excuse(listOrdering, ORDERING_CLAUSES, ({ graph }) => markedVertices(graph, 'listed').length === 0),
  excuse(cornerOrdering, ORDERING_CLAUSES, ({ graph }) => vertexCount(graph) === 0),
];
