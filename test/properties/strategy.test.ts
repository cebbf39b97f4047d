import { builders } from '../../properties/strategy/builders.ts';
import { conditions } from '../../properties/strategy/conditions.ts';
import { mappingStrings } from '../../properties/strategy/mapping.ts';
import { orderingStrings } from '../../properties/strategy/ordering.ts';
import { overlapStrings } from '../../properties/strategy/overlap.ts';
import { parsingProperties } from '../../properties/strategy/parsing.ts';
import { PARSERS } from '../../properties/strategy/steps.ts';
import { simplestTree } from '../../src/inputs/strategy/draw-tree.ts';
import { testClauses } from '../helpers/clauses.ts';
import { BROKEN_ORDERINGS, DISSECTED_PATH, PATH, prefixed } from '../helpers/orderings.ts';

const saved = { saved: 's', reparsed: 0, savedAgain: 's' };
const badlySaved = { 'saved-text-parses': { reparsed: 1 }, 'saved-text-is-stable': { savedAgain: 'g' } };

testClauses(builders, {
  inputs: { graph: PATH, builder: 'ordering', flags: [], count: 1, ratio: 0.05 },
  good: { ...DISSECTED_PATH, ...prefixed('freed', DISSECTED_PATH), ...saved, savedOverOld: 's' },
  bad: { ...badlySaved, 'freed-is-default': { 'freed.blockCount': 1 }, 'builder-replaces': { savedOverOld: 'g' } },
});

for (const [at, family] of Object.keys(PARSERS).entries()) {
  testClauses(parsingProperties[at], {
    inputs: { strategy: simplestTree(family), slip: 'lost bracket', place: 0 },
    good: { ...saved, savedFirst: 's', refusal: 1 },
    bad: { ...badlySaved, 'malformed-is-refused': { refusal: 0 }, 'refusal-leaves-no-trace': { savedFirst: 'g' } },
  });
}

const NATURAL_PATH = { ...DISSECTED_PATH, permutation: [0, 1, 2], inverse: [0, 1, 2] };

testClauses(conditions, {
  inputs: { graph: PATH, condition: { name: 'vert' } },
  good: { ...NATURAL_PATH, ...prefixed('conditional', NATURAL_PATH) },
  bad: {
    'right-arm': { 'conditional.blockCount': 1 },
    'natural-order': { ...DISSECTED_PATH, ...prefixed('conditional', DISSECTED_PATH) },
  },
});

testClauses(mappingStrings, {
  inputs: { graph: PATH, partCount: 2, strategy: simplestTree('mapping') },
  good: { ...saved, parts: [0, 0, 1], 'copy.parts': [0, 0, 1] },
  bad: { ...badlySaved, 'part-range': { parts: [0, -1, 1] }, 'copy-agrees': { 'copy.parts': [0, 1, 1] } },
});

testClauses(overlapStrings, {
  inputs: { graph: PATH, partCount: 2, strategy: simplestTree('overlap') },
  good: { ...saved, parts: [0, -1, 1], 'copy.parts': [0, -1, 1] },
  bad: {
    ...badlySaved,
    'part-range': { parts: [0, -1, 2] },
    separated: { parts: [0, 0, 1] },
    'copy-agrees': { 'copy.parts': [1, -1, 0] },
  },
});

testClauses(orderingStrings, {
  inputs: { graph: PATH, strategy: simplestTree('ordering') },
  good: { ...DISSECTED_PATH, ...prefixed('copy', DISSECTED_PATH), ...saved, check: 0 },
  bad: {
    ...BROKEN_ORDERINGS,
    ...badlySaved,
    'passes-check': { check: 1 },
    'copy-agrees': { 'copy.inverse': [2, 0, 1] },
  },
});
