import { orderingStrings } from '../../properties/strategy/ordering.ts';
import { avoid, vertexCount } from '../../src/property/index.ts';
import { isNamed, within } from '../shared/strategy-ordering.ts';

export default [
  avoid(
    orderingStrings,
    ({ graph, strategy }) => vertexCount(graph) > 1 && within(strategy, 'b').some(isNamed(...'bdfno')),
  ),
];
