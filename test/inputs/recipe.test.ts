import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { shrink } from '../../src/engine/triage/shrink.ts';
import { drawOne } from '../../src/inputs/arbitrary.ts';
import { graphInput } from '../../src/inputs/graph/input.ts';
import { meshInput } from '../../src/inputs/mesh/input.ts';
import { expand } from '../../src/inputs/recipe/expand.ts';
import { anySizeGraphInput, anySizeMeshInput } from '../../src/inputs/recipe/input.ts';
import { expandMesh } from '../../src/inputs/recipe/mesh.ts';
import { recordInput } from '../../src/inputs/record.ts';
import { seedInput } from '../../src/inputs/scalars/seed.ts';
import { componentsOf, edgeCount } from '../../src/model/graph/graph.ts';
import { HUGE_TOTAL, largestLoadTotal } from '../../src/model/graph/loads.ts';
import { FAMILIES, LOAD_STYLES, MARK_STYLES, MESH_FAMILIES } from '../../src/model/graph/recipe.ts';
import { digest } from '../../src/support/digest.ts';

const options = { anyBase: true, marks: ['fixed'] } as const;
const graphs = anySizeGraphInput(options);
const meshes = anySizeMeshInput();
const caseSeed = fc.noBias(fc.nat());
// A shrink visits every size, down to ragged and empty lattices.
const size = fc.oneof(fc.integer({ min: 1, max: 30 }), fc.integer({ min: 1, max: 600 }));

const recipeOf = (input, seed: number, vertices: number) => ({
  ...drawOne(input, { maxVertices: 2000 }, seed).recipe,
  vertices,
});

test('a recipe gives a valid connected graph of exactly its size', () => {
  const holds = fc.property(caseSeed, size, (seed, vertices) => {
    const recipe = recipeOf(graphs, seed, vertices);
    const graph = expand(recipe);
    expect(graphs.problem({ recipe })).toBeUndefined();
    expect(graphInput(options).problem(graph)).toBeUndefined();
    expect(componentsOf(graph).map(({ length }) => length)).toEqual([vertices]);
  });
  fc.assert(holds, { seed: 1, numRuns: 400 });
});

test('a recipe gives a valid mesh of exactly its size, without a corner', () => {
  const holds = fc.property(caseSeed, size, (seed, vertices) => {
    const recipe = recipeOf(meshes, seed, vertices);
    expect(meshes.problem({ recipe })).toBeUndefined();
    expect(meshInput().problem(expandMesh(recipe))).toBeUndefined();
    expect(expandMesh(recipe).nodeCount).toBe(vertices);
  });
  fc.assert(holds, { seed: 1, numRuns: 200 });
});

test.for([
  ['grid-2d', 3.9, 4],
  ['grid-3d', 5.4, 6],
  ['mesh-2d', 5.9, 6],
  ['mesh-3d', 10, 15],
  ['stencil', 11, 26],
  ['power-law', 3, 4],
] as const)('%s has the degrees of its kind', ([family, least, most]) => {
  const graph = expand({ family, vertices: 5000, seed: 1 });
  expect((2 * edgeCount(graph)) / 5000).toSatisfy((degree: number) => degree >= least && degree <= most);
  expect(graph.neighbours.some(({ length }) => length > 100)).toBe(family === 'power-law');
});

test('loads stay ordinary where their style alone would make them huge', () => {
  const graph = expand({ family: 'stencil', vertices: 60_000, seed: 1, edgeLoads: 'spread' });
  expect(largestLoadTotal(graph)).toSatisfy((total: number) => total > HUGE_TOTAL / 10 && total <= HUGE_TOTAL);
});

// Stored replays hold recipes. If this fails, they would silently run other graphs: add a new family or style instead.
test('what a recipe expands to never changes', () => {
  const dressed = (family: string, seed: number) => ({
    ...{ family, seed, vertices: 700, base: 1, gaps: true, ...(seed % 2 && { renumbered: true }) },
    vertexLoads: LOAD_STYLES[seed % 4],
  });
  const seeds = [...MARK_STYLES.keys()];
  const ofGraphs = (family: string) =>
    seeds.map((seed) =>
      expand({ ...dressed(family, seed), edgeLoads: LOAD_STYLES[seed % 4], marks: { old: MARK_STYLES[seed] } }),
    );
  expect([
    ...FAMILIES.map((family) => digest(ofGraphs(family), 8)),
    ...MESH_FAMILIES.map((family) =>
      digest(
        seeds.map((seed) => expandMesh(dressed(family, seed))),
        8,
      ),
    ),
  ]).toEqual('c1o22zlv j4cpi2g5 lc4lg2y6 9f6fmf2v 2yj2moh4 wfvko8tf mzptq2zp q1c416vt 9spvwsja'.split(' '));
});

describe.for([
  ['graph', graphs],
  ['mesh', meshes],
] as const)('a large %s', ([, field]) => {
  const input = recordInput({ value: field, seed: seedInput });
  const start = drawOne(input, { maxVertices: 6000 }, 12_345);
  const shrunk = async (least: number) => {
    let tries = 0;
    const end = await shrink(input, start, async (candidate) => {
      tries++;
      expect(input.problem(candidate)).toBeUndefined();
      return (candidate.value.recipe?.vertices ?? input.size(candidate).vertices) >= least ? 'fails' : 'passes';
    });
    return { value: end.value, tries };
  };

  test('shrinks as a recipe, in few tries, while it has to stay large', async () => {
    const { value, tries } = await shrunk(3000);
    expect(value.recipe).toMatchObject({ family: 'grid-2d', seed: 0 });
    expect(Object.keys(value.recipe).filter((key) => key !== 'marks')).toEqual(['family', 'vertices', 'seed']);
    expect(value.recipe.vertices).toSatisfy((vertices: number) => vertices >= 3000 && vertices < 3030);
    expect(tries).toBeLessThan(100);
  });

  test('is spelt out once it is small, and shrinks on', async () => {
    const { value } = await shrunk(5);
    expect(value.recipe).toBeUndefined();
    expect(field.size(value).vertices).toBe(5);
  });
});

test.for([
  [{ vertices: 1_000_001 }, /vertices/],
  [{ family: 'torus' }, /family/],
  [{ marks: {} }, /marks must be: fixed/],
])('a stored recipe with %o is refused', ([change, reason]) => {
  expect(graphs.problem({ recipe: { ...recipeOf(graphs, 1, 10), ...change } })).toMatch(reason);
});
