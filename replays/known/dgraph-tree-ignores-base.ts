import { checkTree, distributedTree, treeIn } from '../../properties/distributed/ordering.ts';
import { METIS_ERROR } from '../../properties/parmetis/calls.ts';
import { parmetisOrdering } from '../../properties/parmetis/ordering.ts';
import { excuse, vertexCount } from '../../src/property/index.ts';

export default [
  excuse(
    distributedTree,
    ['based-parents'],
    ({ graph }, outputs) => graph.base === 1 && checkTree(treeIn(outputs), vertexCount(graph), 0) === undefined,
  ),
  // The ParMETIS layer subtracts the base, finds several roots, and gives up on the sizes.
  excuse(
    parmetisOrdering,
    ['success-reported', 'sizes'],
    ({ graph }, outputs) =>
      graph.base === 1 &&
      outputs.number('rank0.status') === METIS_ERROR &&
      outputs
        .array('rank0.sizes')
        .slice(0, -1)
        .every((size) => size === -1),
  ),
];
