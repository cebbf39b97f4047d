import { describe, expect, test } from 'vitest';
import { checkGrossBalance } from '../../properties/checks/balance.ts';
import { cutLoad } from '../../properties/checks/cut.ts';
import { partitionAsMapping } from '../../properties/partition/as-mapping.ts';
import { completePartition } from '../../properties/partition/complete.ts';
import { partitionCorners } from '../../properties/partition/corners.ts';
import { fixedPartition } from '../../properties/partition/fixed.ts';
import { overlapCorners, overlapPartition } from '../../properties/partition/overlap.ts';
import { overlapView } from '../../properties/partition/overlap-view.ts';
import { partitionRefinement } from '../../properties/partition/refinement.ts';
import { repartition } from '../../properties/partition/repartition.ts';
import { graphFromEdges } from '../../src/model/graph/graph.ts';
import { UNWRITTEN } from '../../src/model/observation.ts';
import { testClauses } from '../helpers/clauses.ts';

const strategy = { kind: 'default' };
const path = { base: 1, neighbours: [[1], [0, 2], [1]] } as const;
const eight = graphFromEdges(8, []);
const halves = [0, 0, 0, 0, 1, 1, 1, 1];
const lumped = Array(8).fill(0);

testClauses(
  completePartition,
  {
    inputs: { graph: { base: 1, neighbours: [[1], [0], []] }, partCount: 8, strategy },
    good: { parts: [3, 7, 0] },
    bad: { 'part-range': [{ parts: [3, 8, 0] }, { parts: [-1, 7, 0] }, { parts: [3, 7, UNWRITTEN] }] },
  },
  {
    inputs: { graph: eight, partCount: 2, strategy },
    good: { parts: halves },
    bad: { 'gross-balance': { parts: lumped } },
  },
);

testClauses(partitionAsMapping, {
  inputs: { graph: path, partCount: 2, strategy },
  good: { parts: [0, 0, 1], again: [0, 0, 1], 'mapped.parts': [1, 1, 0], 'unfixed.parts': [0, 1, 1] },
  bad: {
    'part-range': { parts: [0, 0, 2] },
    repeats: { again: [1, 1, 0] },
    'mapping-partitions': { 'mapped.parts': [2, 1, 0] },
    'none-fixed-partitions': { 'unfixed.parts': [-1, 1, 1] },
  },
});

testClauses(
  fixedPartition,
  {
    inputs: { graph: { ...eight, marks: { fixed: lumped.with(0, 1) } }, partCount: 2, strategy },
    good: { parts: halves },
    bad: {
      'part-range': { parts: halves.with(1, -1) },
      'fixed-stay': { parts: halves.toReversed() },
      'gross-balance': { parts: lumped },
    },
  },
  {
    inputs: {
      graph: { ...graphFromEdges(16, []), marks: { fixed: [1, 1, 1, 1, ...Array(12).fill(0)] } },
      partCount: 4,
      strategy,
    },
    good: { parts: [0, 0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3] },
    bad: { 'fixed-loads-count': { parts: [...lumped, 1, 1, 1, 2, 2, 2, 3, 3] } },
  },
);

const marks = { old: [1, 0, 2], costs: [0, 5, 1], fixed: [0, 0, 2] };
const migration = { graph: { ...path, marks }, partCount: 2, ratio: 1, withCosts: true, strategy };
const outcomes = {
  good: { parts: [0, 0, 1] },
  bad: { 'part-range': { parts: [0, -1, 1] }, 'fixed-stay': { parts: [1, 1, 0] } },
};
testClauses(repartition, { inputs: { ...migration, withFixed: true, withNew: true }, ...outcomes });
testClauses(partitionCorners, { inputs: { ...migration, routine: 'graphRepartFixed' }, ...outcomes });
testClauses(partitionRefinement, {
  inputs: {
    graph: migration.graph,
    partCount: 2,
    ratio: 1,
    withCosts: false,
    routine: 'graphPartFixed',
    refiner: 'moves',
  },
  ...outcomes,
});

for (const property of [overlapPartition, overlapCorners]) {
  testClauses(property, {
    inputs: { graph: path, partCount: 2, strategy },
    good: { parts: [0, -1, 1] },
    bad: { 'part-range': [{ parts: [0, -2, 1] }, { parts: [0, -1, 2] }], separated: { parts: [0, 0, 1] } },
  });
}

const view = 'P\tsep=2\nP\tmin=3\tmax=6\tavg=4.5\nP\tmaxavg=1.33333\tminavg=0.666667\n';
testClauses(overlapView, {
  inputs: { graph: { ...path, vertexLoads: [1, 2, 4], marks: { parts: [1, 0, 2] } }, partCount: 2 },
  good: { file: view },
  bad: { 'true-figures': ['', view.replace('max=6', 'max=4'), view.replace('4.5', 'nan')].map((file) => ({ file })) },
});

describe('gross balance is not judged', () => {
  test.for([
    ['with one part', eight, 1, 0.05],
    ['with few vertices to a part', eight, 3, 0.05],
    ['with a loose imbalance', eight, 2, 0.5],
    ['with one heavy vertex', { ...eight, vertexLoads: Array(8).fill(1).with(0, 99) }, 2, 0.05],
    ['without any load', { ...eight, vertexLoads: lumped }, 2, 0.05],
  ] as const)('%s', ([, graph, partCount, imbalance]) => {
    expect(checkGrossBalance(graph, lumped, partCount, imbalance)).toBeUndefined();
  });
});

test('the cut counts each edge between two parts once', () => {
  expect(cutLoad(path, [0, 1, 0])).toBe(2);
  expect(cutLoad({ ...path, edgeLoads: [[3], [3, 5], [5]] }, [0, 0, 1])).toBe(5);
});
