import { cornerCoarsening, quotientCoarsening } from '../../properties/coarsening/quotient.ts';
import { avoid, excuse, type Triggers, vertexCount } from '../../src/property/index.ts';

const coarsenings = [quotientCoarsening, cornerCoarsening];

export const coarseningTriggers: Triggers = {
  // The count is never compared with the ratio, so the clause fails for this cause wherever it can fail.
  'match-ignores-ratio': coarsenings.map((property) => excuse(property, ['match-ratio-met'], () => true)),
  'coarsen-ratio-rounded-down': coarsenings.flatMap((property) =>
    // Before 7.0.0, the matching alone declines as well.
    Object.entries({ 'declines-for-cause': 'status', 'match-declines-for-cause': 'match.status' }).map(
      ([clause, status]) =>
        excuse(
          property,
          [clause],
          ({ graph, ratio }, outputs) =>
            outputs.number(status) === 1 &&
            outputs.number('free.coarseCount') === Math.floor(vertexCount(graph) * ratio),
        ),
    ),
  ),
  'match-divides-by-zero': coarsenings.map((property) =>
    avoid(property, ({ graph, ratio }) => graph.vertexLoads !== undefined && vertexCount(graph) * ratio < 1),
  ),
};
