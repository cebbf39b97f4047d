import { mappingStrings } from '../../properties/strategy/mapping.ts';
import { orderingStrings } from '../../properties/strategy/ordering.ts';
import { overlapStrings } from '../../properties/strategy/overlap.ts';
import { parsingProperties } from '../../properties/strategy/parsing.ts';
import { PARSERS, type ParsedFamily } from '../../properties/strategy/steps.ts';
import { type Property, type StrategyTree, type Trigger, wordsOf } from '../../src/property/index.ts';
import { excuseFailedCall } from './failed-calls.ts';

const families = Object.keys(PARSERS) as ParsedFamily[];

export const stringProperties: (readonly [Property<{ strategy: StrategyTree }>, ParsedFamily])[] = [
  ...parsingProperties.map((property, at) => [property, families[at]!] as const),
  [mappingStrings, 'mapping'],
  [overlapStrings, 'overlap'],
  [orderingStrings, 'ordering'],
];

/** Excuses the parser's error that names one of these words, in a string that uses it. */
export function excuseRefusedWords(...words: string[]): Trigger[] {
  return stringProperties.flatMap(([property, family]) =>
    words.map((word) => {
      const message = new RegExp(`invalid [a-z ]+ name "${word.split(' ').at(-1)}"`);
      return excuseFailedCall(property, PARSERS[family], message, ({ strategy }) =>
        wordsOf(strategy, family).includes(word),
      );
    }),
  );
}
