import { checkTree, distributedTree, treeIn } from '../../properties/distributed/ordering.ts';
import { excuse, vertexCount } from '../../src/property/index.ts';

export default [
  excuse(
    distributedTree,
    ['based-parents'],
    ({ graph }, outputs) => graph.base === 1 && checkTree(treeIn(outputs), vertexCount(graph), 0) === undefined,
  ),
];
