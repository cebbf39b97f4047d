import { expect, test } from 'vitest';
import { nearestTo } from '../../src/support/nearest.ts';

const KNOWN = ['graphPart', 'graphPartOvl', 'edge-loads'];

test.for([
  ['graphPrat', 'graphPart'],
  ['GRAPH_PART_OVL', 'graphPartOvl'],
  ['edgeLoad', 'edge-loads'],
  ['graphOrder', undefined],
  ['', undefined],
] as const)('within two edits of %j is %j', ([word, nearest]) => {
  expect(nearestTo(word, KNOWN, 2)).toBe(nearest);
});
