import {
  FAMILIES,
  type Family,
  LOAD_STYLES,
  MARK_STYLES,
  MESH_FAMILIES,
  type MeshRecipe,
  type Recipe,
} from '../../model/graph/recipe.ts';
import type { Dice } from '../dice.ts';
import type { GraphOptions } from '../graph/draw.ts';

/** Past this size, the families that cost more for each vertex grow more slowly, by these factors. */
const ALL_ALIKE_UP_TO = 25_000;
const DEARER: Partial<Record<Family, number>> = { 'mesh-3d': 2, stencil: 3, 'power-law': 4 };

/** A recipe of about `size` vertices, and no more. Shape, numbering, base, loads and layout are independent. */
export function drawRecipe(dice: Dice, size: number, { marks, anyBase }: GraphOptions): Recipe {
  const family = dice.pick(FAMILIES);
  return {
    family,
    ...drawCommon(dice, Math.max(Math.min(size, ALL_ALIKE_UP_TO), Math.floor(size / (DEARER[family] ?? 1)))),
    ...(anyBase && dice.percent(5) && { base: 100_000 }),
    ...(dice.percent(35) && { edgeLoads: dice.pick(LOAD_STYLES) }),
    ...(marks && { marks: Object.fromEntries(marks.map((name) => [name, dice.pick(MARK_STYLES)])) }),
  };
}

export function drawMeshRecipe(dice: Dice, size: number): MeshRecipe {
  return { family: dice.pick(MESH_FAMILIES), ...drawCommon(dice, size), ...(dice.percent(50) && { nodesFirst: true }) };
}

function drawCommon(dice: Dice, size: number): Omit<Recipe, 'family'> {
  return {
    vertices: dice.between(Math.ceil(0.9 * size), size),
    seed: dice.between(0, 999_999),
    ...(dice.percent(50) && { base: 1 }),
    ...(dice.percent(20) && { renumbered: true }),
    ...(dice.percent(40) && { vertexLoads: dice.pick(LOAD_STYLES) }),
    ...(dice.percent(25) && { gaps: true }),
  };
}
