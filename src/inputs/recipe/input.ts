import * as v from 'valibot';
import { type Graph, LARGEST_BASE } from '../../model/graph/graph.ts';
import type { Mesh } from '../../model/graph/mesh.ts';
import { FAMILIES, LOAD_STYLES, MARK_STYLES, MESH_FAMILIES } from '../../model/graph/recipe.ts';
import type { GraphOptions } from '../graph/draw.ts';
import { graphInput, markProblem } from '../graph/input.ts';
import { INT32_MAX, type Input, MOST_VERTICES, validator, wholeNumber } from '../input.ts';
import type { MeshOptions } from '../mesh/draw.ts';
import { meshInput } from '../mesh/input.ts';
import { drawMeshRecipe, drawRecipe } from './draw.ts';
import { expanded, expandedMesh } from './expanded.ts';
import { withRecipes } from './with-recipes.ts';

const flag = v.exactOptional(v.literal(true));
const loads = v.exactOptional(v.picklist(LOAD_STYLES));
const common = {
  vertices: wholeNumber(1, MOST_VERTICES),
  seed: wholeNumber(0, INT32_MAX),
  renumbered: flag,
  vertexLoads: loads,
  gaps: flag,
};

/** As `graphInput`, with recipes for large graphs. Recipes have no corners, so a property of corners gets none. */
export function anySizeGraphInput(options: GraphOptions = {}): Input<Graph> {
  if (options.corners) return graphInput(options);
  const recipe = v.strictObject({
    ...common,
    family: v.picklist(FAMILIES),
    base: v.exactOptional(wholeNumber(0, options.anyBase ? LARGEST_BASE : 1)),
    edgeLoads: loads,
    marks: v.exactOptional(v.record(v.string(), v.picklist(MARK_STYLES))),
  });
  return withRecipes(graphInput(options), {
    families: FAMILIES,
    draw: (dice, size) => drawRecipe(dice, size, options),
    expanded,
    problem: validator(v.strictObject({ recipe }), (stored) => markProblem(stored.recipe, options)),
  });
}

/** The same for `meshInput`. */
export function anySizeMeshInput(options: Omit<MeshOptions, 'marks'> = {}): Input<Mesh> {
  if (options.corners) return meshInput(options);
  const base = v.exactOptional(wholeNumber(0, 1));
  const recipe = v.strictObject({ ...common, family: v.picklist(MESH_FAMILIES), base, nodesFirst: flag });
  return withRecipes(meshInput(options), {
    families: MESH_FAMILIES,
    draw: drawMeshRecipe,
    expanded: expandedMesh,
    problem: validator(v.strictObject({ recipe })),
  });
}
