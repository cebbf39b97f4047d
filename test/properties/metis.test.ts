import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { communicationVolume } from '../../properties/checks/metis.ts';
import { metisDual } from '../../properties/metis/dual.ts';
import { metisMeshPartition } from '../../properties/metis/mesh-partition.ts';
import { metisDefaultOptions } from '../../properties/metis/options.ts';
import { metis3Ordering, metisOrdering } from '../../properties/metis/ordering.ts';
import { metisPartition } from '../../properties/metis/partition.ts';
import { metis3Partition } from '../../properties/metis/partition-v3.ts';
import { graphFromEdges } from '../../src/model/graph/graph.ts';
import { UNWRITTEN } from '../../src/model/observation.ts';
import { drawCase } from '../../src/property/cases.ts';
import { brokenClauses, testClauses } from '../helpers/clauses.ts';

const graph = { base: 1, neighbours: [[1], [0, 2], [1]], edgeLoads: [[5], [5, 7], [7]] };
const mesh = { base: 1, nodeCount: 5, elements: [[0, 1], [1, 2], [3]] };
const outOfRange = [{ parts: [0, 0, 1] }, { parts: [1, 1, 3] }];
const partition = { graph, method: 'Kway', partCount: 2, sizes: [] };
const partition5 = { ...partition, targets: [], tolerance: 1.03, options: 'default' };

const lone = { base: 1, neighbours: Array(40).fill([]) };
/** So many of 40 vertices are in the first part. */
const split = (first: number) => Array.from({ length: 40 }, (_, vertex) => (vertex < first ? 1 : 2));

testClauses(
  metisPartition,
  {
    inputs: { ...partition5, graph: lone },
    good: { parts: split(25), objective: 0 },
    bad: { balance: { parts: split(35) } },
  },
  {
    inputs: { ...partition5, graph: lone, targets: [1, 3] },
    good: { parts: split(10), objective: 0 },
    bad: { balance: { parts: split(20) } },
  },
  {
    inputs: partition5,
    good: { parts: [1, 1, 2], objective: 7 },
    bad: { 'part-range': outOfRange, objective: [{ objective: 14 }, { objective: 2 }] },
  },
  {
    inputs: { ...partition5, sizes: [1, 4], options: 'volume' },
    good: { parts: [1, 1, 2], objective: 5 },
    bad: { objective: { objective: 7 } },
  },
);

testClauses(
  metis3Partition,
  {
    inputs: { ...partition, unflagged: 'edge loads' },
    good: { parts: [1, 1, 2], objective: 1, 'native.parts': [0, 0, 1] },
    bad: { 'part-range': outOfRange, objective: { objective: 7 }, 'as-native': { parts: [1, 2, 2] } },
  },
  {
    inputs: { ...partition, graph: lone, method: 'Recursive', unflagged: 'none' },
    good: { parts: split(20), objective: 0 },
    bad: { balance: { parts: split(40) } },
  },
);

const ordering = {
  good: { permutation: [2, 3, 1], inverse: [3, 1, 2], 'native.permutation': [2, 3, 1] },
  bad: {
    permutation: { permutation: [1, 2, 0] },
    inverse: { inverse: [2, 3, 1] },
    'as-native': { permutation: [3, 1, 2], inverse: [2, 3, 1] },
  },
};
testClauses(metisOrdering, { inputs: { graph, options: 'default' }, ...ordering });
testClauses(metis3Ordering, { inputs: { graph, method: 'EdgeND' }, ...ordering });

const joined = { starts: [1, 2, 3, 3], arcs: [2, 1] };
const apart = { starts: [1, 1, 1, 1], arcs: [] };
const unrelated = { starts: [1, 2, 2, 3], arcs: [3, 1] };
testClauses(
  metisDual,
  {
    inputs: { mesh, common: 1 },
    good: joined,
    bad: { neighbours: [apart, { starts: null }, { arcs: [2, UNWRITTEN] }, { starts: [1, 3, 4, 4], arcs: [2, 2, 1] }] },
  },
  { inputs: { mesh, common: 2 }, good: apart, bad: { neighbours: unrelated, 'only-if-common': joined } },
);

test("the clause that is excused for METIS's rule sees no other wrong edge", () => {
  expect(brokenClauses(metisDual, { mesh, common: 2 }, unrelated)).toEqual(['neighbours']);
  expect(brokenClauses(metisDual, { mesh, common: 2 }, joined)).toEqual(['only-if-common']);
});

testClauses(
  metisMeshPartition,
  {
    inputs: { mesh, common: 1, partCount: 2, loads: [], sizes: [], targets: [], options: 'volume' },
    good: { parts: [1, 2, 2], nodeParts: [1, 2, 2, 2, 0], objective: 2 },
    bad: { 'part-range': outOfRange, objective: { objective: 1 }, 'node-parts': { nodeParts: [2, 2, 2, 2, 0] } },
  },
  {
    inputs: {
      mesh: { base: 1, nodeCount: 40, elements: lone.neighbours.map((_, node) => [node]) },
      ...{ common: 1, partCount: 2, loads: [], sizes: [], targets: [3, 1], options: 'default' },
    },
    good: { parts: split(30), nodeParts: split(30), objective: 0 },
    bad: { balance: { parts: split(20), nodeParts: split(20) } },
  },
);

testClauses(metisDefaultOptions, {
  inputs: {},
  good: { options: [0, 0] },
  bad: { 'all-zero': { options: [0, UNWRITTEN] } },
});

test('the volume counts each pair of a vertex and a foreign part that it touches', () => {
  const vertex = fc.nat(5);
  const holds = fc.property(
    fc.array(fc.tuple(vertex, vertex)),
    fc.array(fc.nat(2), { minLength: 6 }),
    (edges, parts) => {
      const arcs = edges
        .flatMap(([from, to]) => [
          [from, to],
          [to, from],
        ])
        .filter(([from, to]) => parts[from] !== parts[to]);
      const pairs = new Set(arcs.map(([from, to]) => `${from} ${parts[to]}`));
      expect(communicationVolume(graphFromEdges(6, edges), null, parts)).toBe(pairs.size);
    },
  );
  fc.assert(holds, { seed: 1 });
});

test('each optional array is drawn both null and given', () => {
  const calls = Array.from({ length: 100 }, (_, caseSeed) =>
    metisPartition.program(drawCase(metisPartition, { caseSeed, maxVertices: 8 })).at(-1),
  );
  for (const name of ['vertexLoads', 'arcLoads', 'sizes', 'partShares', 'tolerances', 'options'])
    expect(new Set(calls.map(({ args }) => args[name] === null)).size, name).toBe(2);
});
