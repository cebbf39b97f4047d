import { expect, test } from 'vitest';
import { coloringCorners } from '../../properties/coloring/corners.ts';
import { validColoring } from '../../properties/coloring/valid.ts';
import { UNWRITTEN } from '../../src/model/observation.ts';
import { brokenClauses, testClauses } from '../helpers/clauses.ts';

const inputs = { graph: { base: 1, neighbours: [[1], [0, 2], [1]] } };

const examples = {
  inputs,
  // Wasteful, and legal.
  good: { colors: [0, 1, 2], colorCount: 3 },
  bad: {
    'color-range': [{ colors: [0, 1, UNWRITTEN] }, { colors: [1, 2, 3] }, { colorCount: 2 }],
    'neighbours-differ': { colors: [0, 1, 1], colorCount: 2 },
    'every-color-used': { colors: [0, 2, 0] },
    'color-count': [{ colorCount: 4 }, { colorCount: UNWRITTEN }, { colorCount: 2 ** 62 }],
  },
};

testClauses(validColoring, examples);
testClauses(coloringCorners, examples);

test('one broken clause hides no other', () => {
  expect(brokenClauses(validColoring, inputs, { colors: [0, 0, 9], colorCount: 5 })).toEqual([
    'color-range',
    'neighbours-differ',
    'every-color-used',
    'color-count',
  ]);
});
