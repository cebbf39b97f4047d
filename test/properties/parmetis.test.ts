import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkSeparatorSizes } from '../../properties/checks/separator-sizes.ts';
import { parmetisOrdering } from '../../properties/parmetis/ordering.ts';
import { parmetisFailure, parmetisPartition } from '../../properties/parmetis/partition.ts';
import { graphFromEdges } from '../../src/model/graph/graph.ts';
import { UNWRITTEN } from '../../src/model/observation.ts';
import { testClauses } from '../helpers/clauses.ts';
import { byRank } from '../helpers/ranks.ts';

const graph = { base: 1, neighbours: [[1], [0, 2], [1, 3], [2]], edgeLoads: [[5], [5, 7], [7, 1], [1]] };
const halves = { graph, distribution: { ranks: 2 } };
const partitioning = { ...halves, method: 'Kway', partCount: 2, targets: [], loads: 'used', options: 'default' };
const twenty = (part: number) => ({ parts: Array(20).fill(part), objective: 0 });

testClauses(
  parmetisPartition,
  {
    inputs: partitioning,
    good: byRank({ parts: [1, 1], objective: 7 }, { parts: [2, 2], objective: 7 }),
    bad: {
      'part-range': [{ 'rank0.parts': [0, 0] }, { 'rank1.parts': [2, 3] }],
      objective: [0, 1, 14].map((objective) => byRank({ objective }, { objective })),
      'same-everywhere': { 'rank1.objective': 0 },
    },
  },
  {
    inputs: { ...partitioning, loads: 'ignored' },
    good: byRank({ parts: [1, 1], objective: 1 }, { parts: [2, 2], objective: 1 }),
    bad: { objective: byRank({ objective: 7 }, { objective: 7 }) },
  },
  {
    inputs: { ...partitioning, graph: { base: 1, neighbours: Array(40).fill([]) } },
    good: byRank(twenty(1), twenty(2)),
    bad: { balance: byRank({}, twenty(1)) },
  },
);

const sizes = (...cells: number[]) => ({ status: 1, sizes: [...cells, UNWRITTEN] });
const none = sizes(-1, -1, -1, -1, -1);

testClauses(
  parmetisOrdering,
  {
    inputs: { ...halves, options: 'default' },
    good: byRank({ ...sizes(2, 1, 1), ranks: [1, 2] }, { ...sizes(2, 1, 1), ranks: [4, 3] }),
    bad: {
      'success-reported': { 'rank1.status': -4 },
      permutation: [{ 'rank1.ranks': [1, 2] }, { 'rank0.ranks': [0, 1], 'rank1.ranks': [3, 2] }],
      'same-everywhere': byRank({}, sizes(1, 2, 1)),
      sizes: [sizes(1, 2, 1), sizes(2, 1, 0), sizes(-1, -1, -1)].map((wrong) => byRank(wrong, wrong)),
    },
  },
  {
    inputs: { graph, distribution: { ranks: 3 }, options: 'default' },
    good: byRank({ ...none, ranks: [1, 2] }, { ...none, ranks: [4] }, { ...none, ranks: [3] }),
    bad: { sizes: byRank(sizes(2, 1, 1, 0, 0)) },
  },
);

const untouched = { status: -4, parts: [UNWRITTEN, UNWRITTEN] };
testClauses(parmetisFailure, {
  inputs: { ...halves, flaw: 'no loads on the last rank' },
  good: byRank(untouched, untouched),
  bad: { 'failure-reported': byRank({ status: 1 }, { status: 1 }) },
});

test('with four domains, an edge may only join a block to itself or to a separator above it', () => {
  // In the ordering: domains 0 and 1, their separator 4, domains 2 and 3, their separator 5, and the top one.
  const numbering = [0, 1, 4, 2, 3, 5, 6];
  const above = [[4, 6], [4, 6], [5, 6], [5, 6], [6], [6], []];
  const blockSizes = fc.array(fc.integer({ min: 1, max: 3 }), { minLength: 7, maxLength: 7 });
  const holds = (cells: number[], one: number, other: number) => {
    const blocks = numbering.flatMap((block) => Array(cells[block]).fill(block));
    const [low, high] = [one % blocks.length, other % blocks.length].sort((a, b) => a - b);
    fc.pre(low !== high);
    const edge = { base: 0, ...graphFromEdges(blocks.length, [[low, high]]) };
    const isAllowed = blocks[low] === blocks[high] || above[blocks[low]].includes(blocks[high]);
    expect(checkSeparatorSizes(edge, [...blocks.keys()], cells) === undefined).toBe(isAllowed);
  };
  fc.assert(fc.property(blockSizes, fc.nat(20), fc.nat(20), holds), { seed: 1, numRuns: 500 });
});
