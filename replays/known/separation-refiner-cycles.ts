import { orderingStrings } from '../../properties/strategy/ordering.ts';
import { avoid, type StrategyTree } from '../../src/property/index.ts';
import { avoidInOverlap, nodesOf } from '../shared/strategy-partition.ts';

export default [
  avoid(orderingStrings, ({ strategy }) => nodesOf(strategy, 'ordering', ['separation f']).some(hasNoPassLimit)),
  avoidInOverlap(({ nodes, partCount }) => partCount > 1 && nodes('separation f').some(hasNoPassLimit)),
];

function hasNoPassLimit({ values }: StrategyTree): boolean {
  return values?.pass === '-1' || values?.pass === '0';
}
