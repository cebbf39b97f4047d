import { builders } from '../../properties/strategy/builders.ts';
import { conditions } from '../../properties/strategy/conditions.ts';
import { mappingStrings } from '../../properties/strategy/mapping.ts';
import { orderingStrings } from '../../properties/strategy/ordering.ts';
import { overlapStrings } from '../../properties/strategy/overlap.ts';
import { parsingProperties, slipAt } from '../../properties/strategy/parsing.ts';
import { PARSERS, type ParsedFamily } from '../../properties/strategy/steps.ts';
import { type Property, avoid, cName, excuse, type StrategyTree, strategyText, subtrees, type Trigger, type Triggers, wordsOf } from '../../src/property/index.ts';
import { orderingMethodTriggers } from './strategy-ordering.ts';
import { partitionMethodTriggers } from './strategy-partition.ts';

const families = Object.keys(PARSERS) as ParsedFamily[];

const withStrings: (readonly [Property<{ strategy: StrategyTree }>, ParsedFamily])[] = [
  ...parsingProperties.map((property, at) => [property, families[at]!] as const),
  [mappingStrings, 'mapping'],
  [overlapStrings, 'overlap'],
  [orderingStrings, 'ordering'],
];

export const strategyTriggers: Triggers = {
  ...orderingMethodTriggers,
  ...partitionMethodTriggers,
  'strategy-lacks-average-degree': lacks('bipartition deg'),
  'strategy-lacks-diffusion-rates': lacks('bipartition d dif', 'bipartition d rem'),
  'strategy-lacks-overlap-growing': lacks('overlap h'),
  'strategy-lacks-edge-separation-options': lacks('separation e bal', 'separation e width'),
  'strategy-lacks-thinner': lacks('separation t'),
  'strategy-nested-syntax-error': parsingProperties.map((property) =>
    avoid(property, ({ strategy, slip, place }) => {
      // A wrong name or value is refused before the parser's recovery from syntax errors starts.
      if (/^unknown|^word/.test(slip)) return false;
      const source = strategyText(strategy);
      const before = source.slice(0, slipAt(source, slip, place).from);
      // A parenthesis opens a sub-strategy in place of any value.
      return endsInSubStrategy(before) || (slip === 'unclosed parenthesis' && before.endsWith('='));
    }),
  ),
  'strategy-save-unfilled': [avoid(builders, ({ builder }) => builder === 'none')],
  'strategy-save-parentheses': [
    excuse(
      builders,
      ['saved-text-is-stable'],
      ({ builder }, outputs) => builder === 'cluster' && sameButBrackets(outputs),
    ),
    ...withStrings.map(([property]) =>
      excuse(property, ['saved-text-is-stable', 'copy-agrees'], ({ strategy }) => hasOrWithinAnd(strategy)),
    ),
  ],
  'strategy-largest-degree': [
    excuse(conditions, ['right-arm'], ({ condition }) => subtrees(condition).some(({ name }) => name === 'mdeg')),
  ],
};

function lacks(...words: string[]): Trigger[] {
  return withStrings.map(([property, family]) =>
    excuse(
      property,
      ['succeeds'],
      ({ strategy }, _outputs, { routine }) =>
        routine === cName(PARSERS[family]) && wordsOf(strategy, family).some((word) => words.includes(word)),
    ),
  );
}

/** Whether a parameter that takes a strategy is still open at the end of this text. */
export function endsInSubStrategy(text: string): boolean {
  const open: boolean[] = [];
  for (const [token] of text.matchAll(/[{},]|(?:sep|low|asc|bnd|org|strat|ole|ose|cpr|unc)=/g)) {
    if (token !== '{') open.pop();
    if (token !== '}') open.push(token.length > 1);
  }
  return open.includes(true);
}

function hasOrWithinAnd(tree: StrategyTree): boolean {
  return subtrees(tree).some(
    ({ name, parts }) => name === 'and' && Object.values(parts!).some((part) => part.name === 'or'),
  );
}

function sameButBrackets(outputs: { text(name: string): string }): boolean {
  const [first, second] = ['saved', 'savedAgain'].map((name) => outputs.text(name).replace(/[()]/g, ''));
  return first === second;
}
