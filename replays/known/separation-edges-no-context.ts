import { orderingStrings } from '../../properties/strategy/ordering.ts';
import { type Signs, type StrategyTree, showing, subtrees, touch, vertexCount } from '../../src/property/index.ts';
import { touchOrdering } from '../shared/sequence-strategies.ts';
import { nodesOf, touchInOverlap } from '../shared/strategy-partition.ts';

/** The strategy strings of the sequence properties do not dissect a graph of this size. */
const UNDISSECTED = 4;

const signs: Signs = {
  diesIn: /^(intRandVal\d?|context\w+|threadContext\w+|bgraphBipartGg|graphCoarsen2?|wgraphPartRb\w*|hgraphOrderSt)$/,
  strays: 'writes',
  breaks: ['succeeds', 'copy-agrees'],
};

export default showing(signs, [
  touch(orderingStrings, ({ strategy }) => nodesOf(strategy, 'ordering', ['separation e']).some(needsContext)),
  touchInOverlap(({ nodes, partCount }) => partCount > 1 && nodes('separation e').some(needsContext)),
  ...touchOrdering('e{', ({ graph }) => vertexCount(graph) > UNDISSECTED),
]);

/** Of the methods that can start a bipartition, only g and z use neither random numbers nor threads. Refiners may. */
function needsContext({ parts }: StrategyTree): boolean {
  return subtrees(parts!.strat!).some(({ name }) => name.length === 1 && name !== 'g' && name !== 'z');
}
