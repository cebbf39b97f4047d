import { builders } from '../../properties/strategy/builders.ts';
import { excuse, type StrategyTree, subtrees } from '../../src/property/index.ts';
import { stringProperties } from '../shared/strategy-strings.ts';

export default [
  excuse(
    builders,
    ['saved-text-is-stable'],
    ({ builder }, outputs) => builder === 'cluster' && sameButBrackets(outputs),
  ),
  ...stringProperties.map(([property]) =>
    excuse(
      property,
      ['saved-text-is-stable', 'copy-agrees'],
      ({ strategy }, outputs) => hasOrWithinAnd(strategy) && sameButBrackets(outputs),
    ),
  ),
];

function hasOrWithinAnd(tree: StrategyTree): boolean {
  return subtrees(tree).some(
    ({ name, parts }) => name === 'and' && Object.values(parts!).some((part) => part.name === 'or'),
  );
}

function sameButBrackets(outputs: { text(name: string): string }): boolean {
  const withoutBrackets = (name: string) => outputs.text(name).replace(/[()]/g, '');
  return withoutBrackets('saved') === withoutBrackets('savedAgain');
}
