import { imbalanceOf } from '../../properties/checks/balance.ts';
import { distributedOrdering, distributedTree, type Ordering } from '../../properties/distributed/ordering.ts';
import { type Signs, showing, touch, vertexCount } from '../../src/property/index.ts';
import { hasNeighbourhoodAbove, mostLevels, touchDefaultOrdering } from '../shared/distributed.ts';
import { touchOrderingString } from '../shared/parallel-strings.ts';

/** Below this share, and unless the imbalance is loose, each side of the separator has several vertices. */
const SURELY_SEVERAL = 1 / 8;

const LOOSE_IMBALANCE = 0.5;

// The ranks gather a graph out of step. They wait there or in the next exchange, or separate what they received.
const signs: Signs = {
  diesIn: /^(vgraphSeparate\w+|v?dgraphGatherAll2?)$/,
  loopsIn: /^(vdgraphGatherAll|hdgraphOrderNd|dorderPerm)$/,
  strays: 'writes',
};

export default showing(signs, [
  touch(distributedOrdering, mayFoldOntoEmptyRank),
  touch(distributedTree, mayFoldOntoEmptyRank),
  ...touchDefaultOrdering(mayFoldOntoEmptyRank),
  // A string may separate as unevenly as it likes.
  touchOrderingString(({ distribution }, uses) => distribution.ranks >= 3 && uses('dordering n')),
]);

/**
 * Each side of a separator is folded onto half of the ranks. Two ranks share it evenly, but of three or more any may
 * be left empty, depending on which ranks held the vertices.
 */
function mayFoldOntoEmptyRank({ graph, distribution: { ranks }, strategy }: Ordering): boolean {
  if (ranks < 3 || vertexCount(graph) < 2 || mostLevels(strategy) < 2) return false;
  return ranks > 4 || imbalanceOf(strategy) > LOOSE_IMBALANCE || hasNeighbourhoodAbove(graph, SURELY_SEVERAL);
}
