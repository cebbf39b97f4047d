import { distributedOrdering, distributedTree, type Ordering } from '../../properties/distributed/ordering.ts';
import { type Signs, showing, touch } from '../../src/property/index.ts';
import { hasNeighbourhoodAbove, mostLevels, touchDefaultOrdering } from '../shared/distributed.ts';
import { touchOrderingString } from '../shared/parallel-strings.ts';

/** Where no vertex, with its neighbours, holds more than this share of the load, a separator is found. */
const SURELY_SEPARATED = 1 / 4;

// The gathering of the ordering inverts a permutation that was never written.
const signs: Signs = { diesIn: /^orderPeri$/, strays: 'writes', breaks: ['succeeds'] };

export default showing(signs, [
  touch(distributedOrdering, mayGatherGaps),
  touch(distributedTree, ({ graph, distribution }) => graph.gaps !== undefined && distribution.ranks === 1),
  ...touchDefaultOrdering(mayGatherGaps),
  touchOrderingString(
    ({ graph, distribution }, uses) =>
      !!graph.gaps && (uses('dordering q') || (uses('dordering n') && distribution.ranks === 1)),
  ),
]);

/** The caller's own arrays are only gathered if the graph is not dissected at all. */
function mayGatherGaps({ graph, distribution, strategy }: Ordering): boolean {
  if (!graph.gaps) return false;
  return distribution.ranks === 1 || mostLevels(strategy) === 0 || hasNeighbourhoodAbove(graph, SURELY_SEPARATED);
}
