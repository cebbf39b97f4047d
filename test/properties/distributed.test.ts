import { expect, test } from 'vitest';
import { distributedProperties } from '../../properties/distributed/index.ts';
import { simplestTree } from '../../src/inputs/strategy/draw-tree.ts';
import { UNWRITTEN } from '../../src/model/observation.ts';
import { testClauses } from '../helpers/clauses.ts';
import { byRank, inspected, pieces } from '../helpers/ranks.ts';

// Outputs are written by hand, so no MPI is needed. The graph is a path, and each of two ranks has half of it.

const graph = { base: 1, neighbours: [[1], [0, 2], [1, 3], [2]] };
const halves = { graph, distribution: { ranks: 2 } };
const strategy = { kind: 'default' };
const built = byRank(...pieces('dgraph', graph, [1, 1]));
const marked = (marks) => ({ ...halves, graph: { ...graph, marks } });

const tested: string[] = [];
function testProperty(name: string, ...examples) {
  tested.push(`distributed/${name}`);
  testClauses(
    distributedProperties.find(({ id }) => id === tested.at(-1)),
    ...examples,
  );
}

const sizes = { allVertices: 4, vertexCount: 2, allArcs: 6, arcCount: 3 };
testProperty('build', {
  inputs: halves,
  good: { ...built, ...byRank(sizes, sizes) },
  bad: {
    accepted: { 'rank1.dgraph.check': 1 },
    sizes: [{ 'rank1.allVertices': 2 }, { 'rank0.arcCount': 6 }],
    'same-scalars': [{ 'rank1.dgraph.withGhosts': 3 }, { 'rank1.dgraph.base': 0 }, { 'rank0.dgraph.allArcs': 3 }],
    'same-graph': [{ 'rank1.dgraph.arcs': [1, 4, 3] }, { 'rank1.dgraph.vertexLoads': [1, 2] }],
  },
});

testProperty(
  'broken',
  {
    inputs: { ...halves, edge: 0 },
    good: byRank({ check: 1 }, { check: 1 }),
    bad: { rejected: { 'rank1.check': 0 } },
  },
  {
    inputs: { ...halves, graph: { base: 0, neighbours: [[1], [0]] }, edge: 0 },
    good: byRank({ check: 0 }, { check: 0 }),
    bad: { rejected: { 'rank0.check': 1 } },
  },
);

testProperty('scatter', {
  inputs: { graph, distribution: { ranks: 3 }, from: 'scattered', root: 1, others: 'NULL', receivers: 'root' },
  good: { ...byRank(...pieces('dgraph', graph, [2, 1, 1])), ...byRank({}, inspected('gathered', graph)) },
  bad: {
    'valid-graph': { 'rank2.dgraph.check': 1 },
    'even-shares': byRank(...pieces('dgraph', graph, [1, 1, 2])),
    'same-pieces': { 'rank2.dgraph.arcs': [2] },
    'round-trip': [{ 'rank1.gathered.arcs': [2, 1, 3, 2, 4, 2] }, { 'rank1.gathered.check': 1 }],
  },
});

testProperty('halo', {
  inputs: { ...halves, routine: 'dgraphHalo' },
  good: byRank(
    { withGhosts: 3, starts: [1, 2], ghostArcs: [2, 1, 3], values: [100, 107, 114] },
    { withGhosts: 3, starts: [1, 3], ghostArcs: [3, 2, 1], values: [114, 121, 107] },
  ),
  bad: {
    'ghost-count': { 'rank1.withGhosts': 2 },
    'ghost-arcs': [{ 'rank1.ghostArcs': [2, 4, 3] }, { 'rank0.ghostArcs': null }],
    'ghost-values': [{ 'rank1.values': [114, 121, 100] }, { 'rank0.values': [0, 107, 114] }],
  },
});

const lone = { base: 1, neighbours: Array(8).fill([]) };
const partition = {
  good: byRank({ parts: [0, 0, 0, 0] }, { parts: [1, 1, 1, 1] }),
  bad: { 'part-range': { 'rank1.parts': [1, 1, 1, 2] }, 'gross-balance': { 'rank1.parts': [0, 0, 0, 0] } },
};
testProperty('partition', {
  ...partition,
  inputs: { ...halves, graph: lone, partCount: 2, routine: 'dgraphMap', strategy },
});

const blocks = { blockCount: 3, ranges: [1, 3, 4, 5, 0], tree: [3, 3, -1, 0] };
const ordering = {
  good: byRank({ ranks: [1, 2], permutation: [1, 2, 4, 3], inverse: [1, 2, 4, 3], ...blocks }, { ranks: [4, 3] }),
  bad: {
    pieces: { 'rank1.ranks': [2, 1] },
    permutation: { 'rank0.permutation': [0, 1, 3, 2] },
    inverse: { 'rank0.inverse': [1, 2, 3, 4] },
    'block-count': { 'rank0.blockCount': 0 },
    'block-ranges': { 'rank0.ranges': [0, 2, 3, 4, 0] },
    'no-empty-block': { 'rank0.ranges': [1, 3, 3, 5, 0] },
    'tree-parents': { 'rank0.tree': [4, 3, -1, 0] },
    'parents-follow': { 'rank0.tree': [3, 1, -1, 0] },
    'last-is-root': { 'rank0.tree': [3, -1, 2, 0] },
    'gathered-agrees': { 'rank1.ranks': [3, 4] },
    'edges-to-ancestors': { 'rank0.tree': [-1, 3, -1, 0] },
  },
};
testProperty('ordering', { ...ordering, inputs: { ...halves, strategy } });
testProperty('ordering-strings', { ...ordering, inputs: { ...halves, strategy: simplestTree('dordering') } });

const threads = { level: 'funneled', evenThreads: 2, oddThreads: 1 };
testProperty('threaded-ordering', { ...ordering, inputs: { ...halves, ...threads } });
testProperty('threaded-partition', { ...partition, inputs: { ...halves, ...threads, graph: lone, partCount: 2 } });

testProperty('mapping-strings', {
  inputs: { ...halves, partCount: 2, strategy: simplestTree('dmapping') },
  good: byRank({ parts: [0, 0] }, { parts: [0, 0] }),
  bad: { 'part-range': { 'rank1.parts': [1, 2] } },
});

const tree = { parents: [-1, 1, 1, 1], sizes: [4, 2, 1, 1] };
testProperty('tree', {
  inputs: { ...halves, strategy },
  good: byRank(tree, tree),
  bad: {
    'same-everywhere': [{ 'rank1.sizes': [4, 1, 2, 1] }, { 'rank1.parents': [-1] }],
    'one-root': [{ 'rank0.parents': [-1, 1, 1, -1] }, { 'rank0.sizes': [5, 3, 1, 1] }],
    'based-parents': [
      { 'rank0.parents': [-1, 0, 0, 0] },
      { 'rank0.sizes': [4, 1, 1, 1] },
      { 'rank0.parents': [-1, 1], 'rank0.sizes': [4, 4] },
    ],
  },
});

const coarse = { base: 1, neighbours: [[1], [0]], vertexLoads: [2, 2] };
const coarsening = { ...halves, folding: 'none', keepIsolated: false, ratio: 1 };
const [whole] = pieces('coarse', coarse, [1]);
const copy = { status: 0, multinodes: [1, 2, 3, 4], ...whole };
const idle = { status: 0, multinodes: [UNWRITTEN, UNWRITTEN] };
const unmerged = { status: 0, multinodes: [1, 1, 2, 2, 3, 3, 4, 4], ...pieces('coarse', graph, [1])[0] };
testProperty(
  'coarsening',
  {
    inputs: coarsening,
    good: {
      ...byRank({ status: 0, multinodes: [1, 2] }, { status: 0, multinodes: [3, 4] }),
      ...byRank(...pieces('coarse', coarse, [1, 1])),
    },
    bad: {
      'status-agrees': [{ 'rank1.status': 2 }, byRank({ status: 2 }, { status: 2 })],
      'declines-for-cause': byRank({ status: 1 }, { status: 1 }),
      'multinodes-fit': { 'rank1.bound': 0 },
      'valid-graph': { 'rank1.coarse.check': 1 },
      cover: { 'rank1.multinodes': [1, 2] },
      'pairs-adjacent': byRank({ multinodes: [1, 3] }, { multinodes: [2, 4] }),
      quotient: [{ 'rank1.coarse.vertexLoads': [1] }, { 'rank0.coarse.arcLoads': [2] }],
    },
  },
  {
    inputs: { ...coarsening, folding: 'COARSENFOLDDUP', ratio: 0.6 },
    good: byRank(copy, copy),
    bad: { 'ratio-met': byRank(copy, unmerged), cover: { 'rank1.multinodes': [1, 2, 2, 4] } },
  },
  {
    inputs: { ...coarsening, distribution: { ranks: 4 }, folding: 'COARSENFOLD' },
    good: byRank(copy, { ...copy, ...pieces('coarse', coarse, [1, 0])[1] }, idle, idle),
    bad: { 'folded-room': byRank(unmerged), 'multinodes-fit': { 'rank2.multinodes': unmerged.multinodes } },
  },
);

const moved = { base: 1, neighbours: [[3], [2, 3], [1], [0, 1]], labels: [4, 2, 1, 3] };
testProperty(
  'redistribute',
  {
    inputs: { ...marked({ destination: [1, 0, 0, 0] }), order: 'ascending' },
    good: byRank(...pieces('moved', { base: 1, neighbours: [[3, 1], [0, 2], [1], [0]], labels: [2, 3, 4, 1] }, [3, 1])),
    bad: { labels: { 'rank0.moved.labels': [3, 2, 4] } },
  },
  {
    inputs: { ...marked({ destination: [1, 0, 2, 0] }), distribution: { ranks: 3 }, order: 'descending' },
    good: byRank(...pieces('moved', moved, [2, 1, 1])),
    bad: {
      'valid-graph': { 'rank2.moved.check': 1 },
      destinations: byRank(...pieces('moved', moved, [1, 2, 1])),
      labels: [{ 'rank0.moved.labels': [2, 4] }, { 'rank1.moved.labels': null }],
      'same-graph': { 'rank1.moved.arcs': [1] },
    },
  },
);

/** The first three vertices, of which the second rank has one. */
const subgraph = (name: string) => ({
  good: byRank(...pieces(name, { base: 1, neighbours: [[1], [0, 2], [1]], labels: [1, 2, 3] }, [2, 1])),
  bad: {
    'valid-graph': { [`rank1.${name}.check`]: 1 },
    labels: { [`rank1.${name}.labels`]: [4] },
    'same-graph': [{ [`rank1.${name}.ends`]: [1] }, { [`rank1.${name}.vertexLoads`]: [2] }],
  },
});
testProperty('induce', { inputs: { ...marked({ kept: [1, 1, 1, 0] }), count: 'given' }, ...subgraph('induced') });
testProperty('band', { inputs: { ...marked({ seed: [1, 0, 0, 0] }), distance: 2 }, ...subgraph('band') });

testProperty(
  'grow',
  {
    inputs: { ...marked({ seed: [1, 0, 0, 0] }), distance: 2 },
    good: byRank({ colors: [0, 0, 7] }, { colors: [0, -1, 7] }),
    bad: { 'nearest-color': [{ 'rank1.colors': [-1, -1, 7] }, { 'rank1.colors': [0, 0, 7] }] },
  },
  {
    inputs: { ...marked({ seed: [1, 0, 0, 2] }), distance: 2 },
    good: byRank({ colors: [0, 0, 7] }, { colors: [1, 1, 7] }),
    bad: { 'nearest-color': { 'rank1.colors': [0, 1, 7] } },
  },
);

testProperty('repeatable', {
  inputs: { ...halves, routine: 'dgraphPart', partCount: 2 },
  good: byRank({ first: [0, 0], second: [0, 0] }, { first: [1, 1], second: [1, 1] }),
  bad: { 'same-result': { 'rank1.second': [0, 1] } },
});

const square = {
  base: 1,
  neighbours: [
    [1, 2],
    [0, 3],
    [0, 3],
    [1, 2],
  ],
};
testProperty('grid', {
  inputs: { distribution: { ranks: 2 }, base: 1, x: 2, y: 2, z: 1, stride: 7, flags: [] },
  good: byRank(...pieces('dgraph', { ...square, labels: [4, 2, 3, 1] }, [1, 1])),
  bad: {
    'valid-graph': { 'rank1.dgraph.check': 1 },
    'grid-edges': [built, { 'rank0.dgraph.labels': [2, 4] }, { 'rank0.dgraph.labels': [2, 2] }],
  },
});

testProperty('untouched', {
  inputs: { ...halves, task: 'dgraphOrderCompute', history: 'ghosts' },
  good: { ...built, ...byRank({ values: [100, 107, 114] }, { values: [114, 121, 107] }) },
  bad: {
    'valid-graph': { 'rank0.dgraph.check': 1 },
    'graph-kept': { 'rank1.dgraph.vertexLoads': [1, 2] },
    'ghost-values': { 'rank1.values': [114, 121, UNWRITTEN] },
  },
});

testProperty('uneven-threads', {
  inputs: { ...halves, pools: '1 2', folding: 'COARSENFOLDDUP' },
  good: byRank(copy, copy),
  bad: {
    'valid-graph': { 'rank1.coarse.check': 1 },
    cover: { 'rank1.multinodes': [1, 2, 2, 4] },
    quotient: { 'rank1.coarse.vertexLoads': [1, 3] },
  },
});

testProperty('failed-ordering', {
  inputs: halves,
  good: byRank({ status: 1 }, { status: 0 }),
  bad: { 'failure-reported': { 'rank0.status': 0 } },
});

const labelled = { ...graph, labels: [7, 5, 9, 2] };
const withLabels = (name) => byRank(...pieces(name, labelled, [1, 1]));

testProperty(
  'labelled-build',
  {
    inputs: { ...halves, graph: labelled, arcsHold: 'indices' },
    good: withLabels('dgraph'),
    bad: {
      'same-graph': { 'rank0.dgraph.arcs': [5, 7, 9], 'rank1.dgraph.arcs': [5, 2, 9] },
      'same-labels': { 'rank1.dgraph.labels': [2, 9] },
    },
  },
  {
    inputs: { ...halves, graph: labelled, arcsHold: 'labels' },
    good: { ...withLabels('dgraph'), 'rank0.dgraph.arcs': [5, 7, 9], 'rank1.dgraph.arcs': [5, 2, 9] },
    bad: { 'same-graph': { 'rank1.dgraph.arcs': [2, 4, 3] } },
  },
);

testProperty('labels', {
  inputs: { ...halves, graph: labelled, use: 'dgraphRedist' },
  good: { ...withLabels('dgraph'), ...withLabels('made') },
  bad: {
    'valid-graph': { 'rank0.dgraph.check': 1 },
    scattered: { 'rank1.dgraph.labels': [2, 9] },
    'labels-kept': { 'rank1.made.labels': [3, 4] },
  },
});

testProperty('graph-file', {
  inputs: { ...halves, from: 'fragments' },
  good: { ...byRank(...pieces('loaded', graph, [1, 1])), ...byRank({ status: 0 }, { status: 0 }) },
  bad: {
    loaded: { 'rank1.status': 1 },
    'valid-graph': { 'rank0.loaded.check': 1 },
    'same-graph': { 'rank1.loaded.arcs': [1, 4, 3] },
  },
});

testProperty('result-file', {
  inputs: { ...halves, routine: 'dgraphMapSave' },
  good: byRank({ result: [0, 1], file: '4\n3 2\n4 2\n1 0\n2 1\n' }, { result: [2, 2] }),
  bad: { 'same-result': [{ 'rank1.result': [2, 1] }, { 'rank0.file': '4\n0 0\n1 1\n2 2\n3 2\n' }] },
});

test('no distributed property is left out', () => {
  expect(tested.toSorted()).toEqual(distributedProperties.map(({ id }) => id).sort());
});
