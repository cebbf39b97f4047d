import { availableParallelism, totalmem } from 'node:os';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { catalogue } from '../../../properties/index.ts';
import { completePartition as property } from '../../../properties/partition/complete.ts';
import { tiersOf } from '../../../src/engine/search/lanes.ts';
import { caseDraws, drawCase, type Source } from '../../../src/property/cases.ts';

const usual = { maxVertices: 400 };
const untimed = { used: 0, left: Number.POSITIVE_INFINITY };

function drawsOf(runs: number, source: Source, seed = 1, of = property) {
  return tiersOf(of, runs, source).map((lane) =>
    Array.from({ length: lane.runs }, (_, index) => caseDraws(of, seed, lane.sourceAt(untimed))(index)),
  );
}

test('the lanes share out exactly the cases that were asked for, within the size that was asked for', () => {
  const limit = fc.constantFrom(1, 399, 1500, 1501, 5000, 10_000, 30_000, 1_000_000);
  const holds = fc.property(fc.integer({ min: 1, max: 3000 }), limit, (runs, maxVertices) => {
    const sizes = drawsOf(runs, { maxVertices }).flatMap((lane) => lane.map((draw) => draw.maxVertices));
    expect(sizes).toHaveLength(runs);
    expect(Math.max(...sizes)).toBe(maxVertices);
  });
  fc.assert(holds, { seed: 1, numRuns: 60 });
});

test('shards together draw the cases of the whole run', () => {
  const seedsOf = (source: Source) => drawsOf(property.runs, source).flatMap((lane) => lane.map(JSON.stringify));
  const shards = [1, 2, 3].flatMap((index) => seedsOf({ ...usual, shard: { index, count: 3 } }));
  expect(shards.sort()).toEqual(seedsOf(usual).sort());
});

test.for(catalogue.filter(({ largeRuns }) => largeRuns > 0))(
  'every default run of $id passes 20,000 vertices',
  (of) => {
    for (let seed = 0; seed < 20; seed++) {
      const cases = drawsOf(of.runs, usual, seed, of)[2].map((draw) => drawCase(of, draw));
      const sizes = cases.map(({ graph, mesh }) => (graph ?? mesh).recipe.vertices);
      expect(Math.min(...sizes)).toBeGreaterThanOrEqual(10_000);
      expect(Math.max(...sizes)).toSatisfy((most: number) => most > 20_000 && most <= 100_000);
    }
  },
);

test('large cases reach thousands of parts, and Scotch gets threads in about half of them', () => {
  const cases = drawsOf(50 * property.runs, usual)[2].map((draw) => drawCase(property, draw));
  expect(Math.max(...cases.map(({ partCount }) => partCount))).toBeGreaterThan(2000);
  expect(cases.filter(({ threads }) => threads > 1).length / cases.length).toBeCloseTo(0.5, 0.8);
});

test('under --time, cases grow to a million vertices, and shrink again as the deadline comes', () => {
  const large = tiersOf(property, Number.POSITIVE_INFINITY, usual)[2];
  const most = (used: number, left: number) => large.sourceAt({ used, left }).maxVertices;
  expect([most(0, 600), most(1, 600), most(30, 2)]).toEqual([11_200, 100_000, 50_000]);
  const hasRoom = Math.min(totalmem(), process.constrainedMemory() || totalmem()) > availableParallelism() * 2.5e9;
  expect(most(30, 600) === 1_000_000).toBe(hasRoom);
});

test("the user's own graph leaves no room for a generated one", () => {
  expect(drawsOf(property.runs, { ...usual, graph: { base: 0, neighbours: [[]] } })).toHaveLength(1);
});
