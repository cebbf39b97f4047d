import { cornerOrdering } from '../../properties/ordering/corners.ts';
import { listOrdering } from '../../properties/ordering/list.ts';
import { excuse, type Graph, markedVertices, type Outputs, UNWRITTEN, vertexCount } from '../../src/property/index.ts';

const ORDERING_CLAUSES = ['permutation', 'inverse', 'block-count'];

export default [
  excuse(
    listOrdering,
    ORDERING_CLAUSES,
    ({ graph }, outputs) => markedVertices(graph, 'listed').length === 0 && writesOnlyInverse(graph, outputs),
  ),
  excuse(
    cornerOrdering,
    ORDERING_CLAUSES,
    ({ graph }, outputs) => vertexCount(graph) === 0 && writesOnlyInverse(graph, outputs),
  ),
];

function writesOnlyInverse({ base }: Graph, outputs: Outputs): boolean {
  return (
    [outputs.number('blockCount'), ...outputs.array('permutation')].every((cell) => cell === UNWRITTEN) &&
    outputs.array('inverse').every((vertex, rank) => vertex === rank + base)
  );
}
