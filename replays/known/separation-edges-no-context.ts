import { orderingStrings } from '../../properties/strategy/ordering.ts';
import { avoid, type StrategyTree, subtrees, vertexCount } from '../../src/property/index.ts';
import { avoidOrdering } from '../shared/sequence-strategies.ts';
import { avoidInOverlap, nodesOf } from '../shared/strategy-partition.ts';

/** The strategy strings of the sequence properties do not dissect a graph of this size. */
const UNDISSECTED = 4;

export default [
  avoid(orderingStrings, ({ strategy }) => nodesOf(strategy, 'ordering', ['separation e']).some(needsContext)),
  avoidInOverlap(({ nodes, partCount }) => partCount > 1 && nodes('separation e').some(needsContext)),
  ...avoidOrdering('e{', ({ graph }) => vertexCount(graph) > UNDISSECTED),
];

/** Of the methods that can start a bipartition, only g and z use neither random numbers nor threads. Refiners may. */
function needsContext({ parts }: StrategyTree): boolean {
  return subtrees(parts!.strat!).some(({ name }) => name.length === 1 && name !== 'g' && name !== 'z');
}
