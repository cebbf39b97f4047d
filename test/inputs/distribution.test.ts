import { expect, test } from 'vitest';
import { builtDgraph } from '../../properties/distributed/structure.ts';
import { shrink } from '../../src/engine/triage/shrink.ts';
import { DEFAULT_MAX_VERTICES } from '../../src/inputs/input.ts';
import { sharesOf } from '../../src/model/distribution.ts';
import { caseSeeds, drawCase } from '../../src/property/cases.ts';

const CASES = 1000;
const seedOf = caseSeeds(builtDgraph, 1);
const cases = Array.from({ length: CASES }, (_, index) =>
  drawCase(builtDgraph, { caseSeed: seedOf(index), maxVertices: DEFAULT_MAX_VERTICES }),
);

const countsOf = ({ graph, distribution }) =>
  sharesOf(distribution, graph.neighbours.length).map(({ from, to }) => to - from);

// Classes are recognised from the vertices that each rank gets, and only where they do not coincide.
const CLASSES = {
  even: (counts) => counts.length > 1 && Math.min(...counts) > 0 && Math.max(...counts) - Math.min(...counts) <= 1,
  lopsided: (counts) => Math.min(...counts) > 0 && Math.max(...counts) >= 3 * Math.min(...counts),
  'all on one rank': (counts, { neighbours }) =>
    counts.length > 1 && neighbours.length > counts.length && counts.includes(neighbours.length),
  'an empty first rank': (counts) => counts[0] === 0,
  'empty ranks beside several others': (counts, { neighbours }) =>
    neighbours.length > counts.length && counts.includes(0) && counts.filter(Boolean).length > 1,
  'more ranks than vertices': (counts, { neighbours }) => counts.length > neighbours.length,
  ...Object.fromEntries([1, 2, 3, 4, 5, 6, 7, 8, 9].map((ranks) => [`${ranks} ranks`, (all) => all.length === ranks])),
  'base 0': (counts, { base }) => counts.length > 1 && base === 0,
  'base 1': (counts, { base }) => counts.length > 1 && base === 1,
  'vertex loads and an empty rank': (counts, { vertexLoads }) => counts.includes(0) && vertexLoads,
  'edge loads and an empty rank': (counts, { edgeLoads }) => counts.includes(0) && edgeLoads,
};

test.for(Object.keys(CLASSES))('at least 3%% of the cases have %s', (name) => {
  expect(cases.filter((one) => CLASSES[name](countsOf(one), one.graph)).length).toBeGreaterThan(0.03 * CASES);
});

test('the shares follow each other, and hold every vertex', () => {
  for (const { graph, distribution } of cases) {
    const shares = sharesOf(distribution, graph.neighbours.length);
    expect([...shares.map(({ from }) => from), graph.neighbours.length]).toEqual([0, ...shares.map(({ to }) => to)]);
    expect(shares.every(({ from, to }) => from <= to)).toBe(true);
  }
});

const start = {
  graph: { base: 0, neighbours: Array(40).fill([]) },
  distribution: { ranks: 9, shares: [7, 0, 13, 2, 0, 0, 19, 4, 1] },
  seed: 0,
};

test.for([
  ['anything', () => true, { ranks: 1 }],
  ['five ranks', (counts) => counts.length >= 5, { ranks: 5 }],
  ['nine ranks', (counts) => counts.length === 9, { ranks: 9 }],
  ['an empty rank before a full one', (counts) => /,0,[1-9]/.test(`,${counts}`), { ranks: 2, shares: [0, 1] }],
] as const)('a failure that needs %s shrinks to the fewest and most even ranks', async ([, fails, smallest]) => {
  const shrunk = await shrink(builtDgraph.input, start, async (one) =>
    builtDgraph.input.problem(one) === undefined && fails(countsOf(one)) ? 'fails' : 'passes',
  );
  expect(shrunk.distribution).toEqual(smallest);
});
