import { type Signs, type StrategyTree, showing } from '../../src/property/index.ts';
import { mayCoarsen, touchInMappingAndOverlap } from '../shared/strategy-partition.ts';

const signs: Signs = {
  diesIn: /^(kgraphMapEx\w*|arch\w+Dom[A-Z]\w*)$/,
  strays: 'writes',
  breaks: ['part-range', 'copy-agrees'],
};

export default showing(
  signs,
  touchInMappingAndOverlap(({ graph, nodes }) => {
    const afterAnother = [
      ...nodes('mapping best').map(({ parts }) => parts!.second!),
      ...nodes('mapping m').map(({ parts }) => parts!.low!),
    ];
    const multilevels = nodes('mapping m').filter((node) => mayCoarsen(graph, node));
    return afterAnother.some((tree) => multilevels.some((node) => holds(tree, node)));
  }),
);

function holds(tree: StrategyTree, node: StrategyTree): boolean {
  return tree === node || Object.values(tree.parts ?? {}).some((part) => holds(part, node));
}
