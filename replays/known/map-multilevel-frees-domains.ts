import type { StrategyTree } from '../../src/property/index.ts';
import { avoidInMappingAndOverlap, mayCoarsen } from '../shared/strategy-partition.ts';

export default avoidInMappingAndOverlap(({ graph, nodes }) => {
  const afterAnother = [
    ...nodes('mapping best').map(({ parts }) => parts!.second!),
    ...nodes('mapping m').map(({ parts }) => parts!.low!),
  ];
  const multilevels = nodes('mapping m').filter((node) => mayCoarsen(graph, node));
  return afterAnother.some((tree) => multilevels.some((node) => holds(tree, node)));
});

function holds(tree: StrategyTree, node: StrategyTree): boolean {
  return tree === node || Object.values(tree.parts ?? {}).some((part) => holds(part, node));
}
