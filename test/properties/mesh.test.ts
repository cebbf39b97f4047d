import { expect, test } from 'vitest';
import { dualGraph, nodalGraph } from '../../properties/checks/dual.ts';
import { brokenMesh } from '../../properties/mesh/broken.ts';
import { builtMesh } from '../../properties/mesh/build.ts';
import { dualMeshGraph, nodalMeshGraph } from '../../properties/mesh/graphs.ts';
import { meshOrderingMethods } from '../../properties/mesh/methods.ts';
import { meshOrdering, meshOrderingCorners } from '../../properties/mesh/ordering.ts';
import { meshOrderingVariants } from '../../properties/mesh/ordering-variants.ts';
import { testClauses } from '../helpers/clauses.ts';
import { MESH_DATA, mesh } from '../helpers/meshes.ts';

const statistics = (name, [Min, Max, Mean, Spread]) =>
  Object.fromEntries(Object.entries({ Min, Max, Mean, Spread }).map(([suffix, value]) => [name + suffix, value]));

testClauses(builtMesh, {
  inputs: { mesh },
  good: {
    ...MESH_DATA,
    check: 0,
    'size.elementCount': 2,
    'size.nodeCount': 3,
    'size.arcCount': 8,
    nodeLoadSum: 3,
    ...statistics('nodeLoad', [1, 1, 1, 0]),
    ...statistics('elementDegree', [2, 2, 2, 0]),
    ...statistics('nodeDegree', [1, 2, 4 / 3, 2 / 9]),
  },
  bad: {
    accepted: { check: 1 },
    size: [{ 'size.arcCount': 4 }, { 'size.nodeCount': 5 }],
    data: [{ degreeMax: 1 }, { nodeBase: 1 }, { nodeLoads: [1, 1, 1] }, { ends: MESH_DATA.starts }],
    statistics: [{ nodeLoadSum: 5 }, { nodeDegreeMin: 2 }, { elementDegreeMax: 3 }, { nodeDegreeMean: Number.NaN }],
    variance: { nodeDegreeSpread: 4 / 9 },
  },
});

testClauses(brokenMesh, {
  inputs: { mesh, fault: 'loop', place: 0 },
  good: { build: 0, check: 1 },
  bad: { refused: { check: 0 } },
});

const derived = (fields) => Object.fromEntries(Object.entries(fields).map(([name, at]) => [`derived.${name}`, at]));
const plain = { base: 1, check: 0, vertexLoads: null, labels: null, arcLoads: null };

testClauses(nodalMeshGraph, {
  inputs: { mesh },
  good: { ...derived({ ...plain, starts: [1, 2, 4], ends: [2, 4, 5], arcs: [2, 3, 1, 2] }), parts: [0, 0, 1] },
  bad: {
    accepted: derived({ check: 1 }),
    'same-graph': [derived({ arcs: [3, 3, 1, 2] }), derived({ base: 0 }), derived({ vertexLoads: [1, 2, 1] })],
    usable: { parts: [0, 1, 2] },
  },
});

testClauses(dualMeshGraph, {
  inputs: { mesh, common: 1 },
  good: { ...derived({ ...plain, starts: [1, 2], ends: [2, 3], arcs: [2, 1] }), parts: [0, 1] },
  bad: { accepted: derived({ check: 1 }), 'same-graph': derived({ ends: [1, 2] }), usable: { parts: [0, -1] } },
});

const ordering = { permutation: [1, 3, 2], inverse: [1, 3, 2], blockCount: 3, ranges: [1, 2, 3, 4], tree: [3, 3, -1] };

for (const [property, options] of [
  [meshOrdering, { imbalance: 'default' }],
  [meshOrderingCorners, { imbalance: 0.2 }],
  [meshOrderingMethods, { leaf: 'simple', separator: 'greedy', wrapper: 'none' }],
]) {
  testClauses(property, {
    inputs: { mesh, ...options },
    good: ordering,
    bad: {
      // Ranks count from the base, not from the number of the first node.
      permutation: [{ permutation: [3, 5, 4] }, { permutation: [1, 1, 2] }],
      inverse: { inverse: [1, 2, 3] },
      'block-count': [{ blockCount: 0 }, { blockCount: 4 }],
      'block-ranges': { ranges: [1, 2, 3, 6] },
      'no-empty-block': { ranges: [1, 2, 2, 4] },
      'tree-parents': { tree: [4, 3, -1] },
      'parents-follow': { tree: [3, 1, -1] },
      'last-is-root': { tree: [3, 3, 1] },
      'edges-to-ancestors': { tree: [-1, -1, -1] },
    },
  });
}

const first = Object.fromEntries(Object.entries(ordering).map(([name, value]) => [`first.${name}`, value]));

testClauses(
  meshOrderingVariants,
  {
    inputs: { mesh: { ...mesh, marks: [0, 0, 0] }, form: 'meshOrderCompute', omitted: [] },
    good: { ...first, ...ordering, check: 0 },
    bad: { 'same-ordering': [{ permutation: [1, 2, 3] }, { tree: [2, 3, -1] }], accepted: { check: 1 } },
  },
  {
    inputs: { mesh: { ...mesh, marks: [1, 0, 2] }, form: 'meshOrderList', omitted: [] },
    good: { ...first, ...ordering, status: 0 },
    bad: { 'listed-first': { permutation: [1, 2, 3] } },
  },
);

// Two triangles on an edge, a third that touches one at a corner, a segment on that one, and an isolated node.
const kite = {
  base: 0,
  nodeCount: 8,
  elements: [
    [0, 1, 2],
    [1, 2, 3],
    [3, 4, 5],
    [5, 6],
  ],
};

test('the reference nodal graph joins the nodes of each element', () => {
  expect(nodalGraph(kite).neighbours).toEqual([[1, 2], [0, 2, 3], [0, 1, 3], [1, 2, 4, 5], [3, 5], [3, 4, 6], [5], []]);
});

test('the reference dual asks for no more common nodes than a face of the smaller element has', () => {
  expect(dualGraph(kite, 1).neighbours).toEqual([[1], [0, 2], [1, 3], [2]]);
  for (const common of [2, 9]) expect(dualGraph(kite, common).neighbours).toEqual([[1], [0], [3], [2]]);
});
