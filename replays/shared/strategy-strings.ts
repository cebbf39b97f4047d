import { mappingStrings } from '../../properties/strategy/mapping.ts';
import { orderingStrings } from '../../properties/strategy/ordering.ts';
import { overlapStrings } from '../../properties/strategy/overlap.ts';
import { parsingProperties } from '../../properties/strategy/parsing.ts';
import { PARSERS, type ParsedFamily } from '../../properties/strategy/steps.ts';
import { cName, excuse, type Property, type StrategyTree, type Trigger, wordsOf } from '../../src/property/index.ts';

const families = Object.keys(PARSERS) as ParsedFamily[];

export const stringProperties: (readonly [Property<{ strategy: StrategyTree }>, ParsedFamily])[] = [
  ...parsingProperties.map((property, at) => [property, families[at]!] as const),
  [mappingStrings, 'mapping'],
  [overlapStrings, 'overlap'],
  [orderingStrings, 'ordering'],
];

export function excuseRefusedWords(...words: string[]): Trigger[] {
  return stringProperties.map(([property, family]) =>
    excuse(
      property,
      ['succeeds'],
      ({ strategy }, _outputs, { routine }) =>
        routine === cName(PARSERS[family]) && wordsOf(strategy, family).some((word) => words.includes(word)),
    ),
  );
}
