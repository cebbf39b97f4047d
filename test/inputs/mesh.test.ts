import { expect, test } from 'vitest';
import { nodalGraph } from '../../properties/checks/dual.ts';
import { builtMesh } from '../../properties/mesh/build.ts';
import { meshOrdering } from '../../properties/mesh/ordering.ts';
import { shrink } from '../../src/engine/triage/shrink.ts';
import { DEFAULT_MAX_VERTICES } from '../../src/inputs/input.ts';
import { MESH_CORNERS } from '../../src/inputs/mesh/draw.ts';
import { meshCornersOf, meshInput } from '../../src/inputs/mesh/input.ts';
import { componentsOf } from '../../src/model/graph/graph.ts';
import { elementsOfNodes, hasShuffledNodes } from '../../src/model/graph/mesh.ts';
import { caseSeeds, drawCase } from '../../src/property/cases.ts';

function sample(property) {
  const seedOf = caseSeeds(property, 1);
  return Array.from({ length: 1000 }, (_, index) =>
    drawCase(property, { caseSeed: seedOf(index), maxVertices: DEFAULT_MAX_VERTICES }),
  );
}

const orderings = sample(meshOrdering);
const builds = sample(builtMesh);
const count = (cases, belongs) => cases.filter(({ mesh }) => belongs(mesh)).length;
const pieces = (mesh) => componentsOf(nodalGraph(mesh)).length;
const busiest = (mesh) => Math.max(...elementsOfNodes(mesh).map((holders) => holders.length));
const hasOnly = ({ elements }, size) => elements.length > 3 && elements.every((nodes) => nodes.length === size);
const overflows = (mesh) => mesh.nodeCount > 120 && pieces(mesh) > 100;

const CLASSES = {
  'one node': (mesh) => mesh.nodeCount === 1,
  'one element of several nodes': (mesh) => mesh.nodeCount > 1 && mesh.elements.length === 1,
  'disjoint elements': (mesh) => mesh.elements.length > 3 && busiest(mesh) === 1,
  'repeated elements': ({ elements }) => new Set(elements.map(String)).size < elements.length,
  triangles: (mesh) => hasOnly(mesh, 3) && pieces(mesh) === 1,
  'a hub': (mesh) => mesh.elements.length > 8 && busiest(mesh) === mesh.elements.length,
  'a large element': ({ elements }) => elements.some((nodes) => nodes.length > 16),
  'past 120 nodes in one piece': (mesh) => mesh.nodeCount > 120 && pieces(mesh) === 1,
  'past 120 nodes in many pieces': overflows,
  'base 0': (mesh) => mesh.base === 0,
  'base 1': (mesh) => mesh.base === 1,
  'elements first': (mesh) => !mesh.nodesFirst,
  'nodes first': (mesh) => mesh.nodesFirst,
  gapped: (mesh) => mesh.gap > 0,
  'shuffled nodes': hasShuffledNodes,
  'element loads': (mesh) => mesh.elementLoads,
  'node loads': (mesh) => mesh.nodeLoads,
};

test.for(Object.entries(CLASSES))('meshes reach: %s', ([, belongs]) => {
  expect(count(orderings, belongs)).toBeGreaterThanOrEqual(10);
});

test.for(MESH_CORNERS)('meshes have %s only where a property asks', (corner) => {
  const belongs = (mesh) => meshCornersOf(mesh).includes(corner);
  expect(count(builds, belongs)).toBeGreaterThanOrEqual(10);
  expect(count(orderings, belongs)).toBe(0);
});

test('a crash that needs 121 nodes shrinks to a bare mesh of that size, through valid meshes and few crashes', async () => {
  const { input } = meshOrdering;
  for (const start of orderings.filter(({ mesh }) => overflows(mesh)).slice(0, 8)) {
    let crashes = 0;
    const { mesh } = await shrink(input, start, async (candidate) => {
      expect(input.problem(candidate)).toBeUndefined();
      if (!overflows(candidate.mesh)) return 'passes';
      crashes++;
      return 'fails';
    });
    expect(input.size({ ...start, mesh })).toEqual({ vertices: 121, edges: 121 });
    expect(meshInput().traits(mesh)).toEqual([]);
    expect(crashes).toBeLessThanOrEqual(20);
  }
});
