import { FAMILIES, LOAD_STYLES, MARK_STYLES, type Recipe } from '../../model/graph/recipe.ts';
import type { Dice } from '../dice.ts';
import type { GraphOptions } from '../graph/draw.ts';

/** A recipe of 90% to 100% of `size` vertices. Shape, numbering, base, loads and layout are independent. */
export function drawRecipe(dice: Dice, size: number, { marks, anyBase }: GraphOptions): Recipe {
  const base = anyBase && dice.percent(5) ? 100_000 : dice.between(0, 1);
  return {
    family: dice.pick(FAMILIES),
    vertices: dice.between(Math.ceil(0.9 * size), size),
    seed: dice.between(0, 999_999),
    ...(base > 0 && { base }),
    ...(dice.percent(20) && { renumbered: true }),
    ...(dice.percent(40) && { vertexLoads: dice.pick(LOAD_STYLES) }),
    ...(dice.percent(35) && { edgeLoads: dice.pick(LOAD_STYLES) }),
    ...(dice.percent(25) && { gaps: true }),
    ...(marks && { marks: Object.fromEntries(marks.map((name) => [name, dice.pick(MARK_STYLES)])) }),
  };
}
