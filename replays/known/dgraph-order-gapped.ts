import { distributedOrdering, distributedTree, type Ordering } from '../../properties/distributed/ordering.ts';
import { avoid } from '../../src/property/index.ts';
import { avoidDefaultOrdering, hasNeighbourhoodAbove, mostLevels } from '../shared/distributed.ts';
import { avoidOrderingString } from '../shared/parallel-strings.ts';

/** Where no vertex, with its neighbours, holds more than this share of the load, a separator is found. */
const SURELY_SEPARATED = 1 / 4;

export default [
  avoid(distributedOrdering, mayGatherGaps),
  avoid(distributedTree, ({ graph, distribution }) => graph.gaps !== undefined && distribution.ranks === 1),
  ...avoidDefaultOrdering(mayGatherGaps),
  avoidOrderingString(
    ({ graph, distribution }, uses) =>
      !!graph.gaps && (uses('dordering q') || (uses('dordering n') && distribution.ranks === 1)),
  ),
];

/** The caller's own arrays are only gathered if the graph is not dissected at all. */
function mayGatherGaps({ graph, distribution, strategy }: Ordering): boolean {
  if (!graph.gaps) return false;
  return distribution.ranks === 1 || mostLevels(strategy) === 0 || hasNeighbourhoodAbove(graph, SURELY_SEPARATED);
}
