import type { Family, MarkStyle, Recipe } from '../../model/graph/recipe.ts';

export const FAMILY_NAMES: Readonly<Record<Family, string>> = {
  'grid-2d': '2D grid',
  'grid-3d': '3D grid',
  'mesh-2d': 'mesh of triangles',
  'mesh-3d': '3D unstructured mesh',
  stencil: 'multi-unknown stencil',
  'power-law': 'power-law graph',
};

const MARKED: Readonly<Record<MarkStyle, string>> = {
  none: 'no vertex',
  few: 'about 8 vertices',
  ends: 'both ends',
  regions: 'every vertex, by region',
  sprinkled: '1 vertex in 100',
  half: 'half of the graph, by region',
  scattered: 'every vertex, at random',
};

/** The lines that follow the graph's size. */
export function describeRecipe(recipe: Recipe): string[] {
  const { family, seed, renumbered, vertexLoads, edgeLoads, marks = {} } = recipe;
  const parts = [
    `a ${FAMILY_NAMES[family]} (recipe seed ${seed})`,
    renumbered && 'numbered at random',
    vertexLoads && `${vertexLoads} vertex loads`,
    edgeLoads && `${edgeLoads} edge loads`,
  ];
  return [
    parts.filter(Boolean).join(', '),
    ...Object.entries(marks).map(([name, style]) => `${name}: ${MARKED[style]}`),
  ];
}
