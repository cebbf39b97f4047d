import { orderingStrings } from '../../properties/strategy/ordering.ts';
import { type Signs, type StrategyTree, showing, touch } from '../../src/property/index.ts';
import { nodesOf, touchInOverlap } from '../shared/strategy-partition.ts';

const signs: Signs = { loopsIn: /^vgraphSeparateFm$/ };

export default showing(signs, [
  touch(orderingStrings, ({ strategy }) => nodesOf(strategy, 'ordering', ['separation f']).some(hasNoPassLimit)),
  touchInOverlap(({ nodes, partCount }) => partCount > 1 && nodes('separation f').some(hasNoPassLimit)),
]);

function hasNoPassLimit({ values }: StrategyTree): boolean {
  return values?.pass === '-1' || values?.pass === '0';
}
