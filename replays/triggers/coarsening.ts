import { cornerCoarsening, quotientCoarsening } from '../../properties/coarsening/quotient.ts';
import { vertexCount } from '../../src/case/graph.ts';
import { excuse, type Triggers } from '../../src/known/trigger.ts';

const coarsenings = [quotientCoarsening, cornerCoarsening];

export const coarseningTriggers: Triggers = {
  // The count is never compared with the ratio, so the clause fails for this cause wherever it can fail.
  'match-ignores-ratio': coarsenings.map((property) => excuse(property, ['match-ratio-met'], () => true)),
  'coarsen-ratio-rounded-down': coarsenings.map((property) =>
    excuse(
      property,
      ['declines-for-cause'],
      ({ graph, ratio }, outputs) =>
        outputs.number('status') === 1 && outputs.number('free.coarseCount') === Math.floor(vertexCount(graph) * ratio),
    ),
  ),
};
