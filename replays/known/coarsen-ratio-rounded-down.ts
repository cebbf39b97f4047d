import { excuse, vertexCount } from '../../src/property/index.ts';
import { coarsenings } from '../shared/coarsening.ts';

export default coarsenings.flatMap((property) =>
  // Before 7.0.0, graphCoarsenMatch declines too.
  Object.entries({ 'declines-for-cause': 'status', 'match-declines-for-cause': 'match.status' }).map(
    ([clause, status]) =>
      excuse(
        property,
        [clause],
        ({ graph, ratio }, outputs) =>
          outputs.number(status) === 1 && outputs.number('free.coarseCount') === Math.floor(vertexCount(graph) * ratio),
      ),
  ),
);
