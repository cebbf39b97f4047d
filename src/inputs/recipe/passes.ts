import { FAMILIES, type Family, LOAD_STYLES, MARK_STYLES, type Recipe } from '../../model/graph/recipe.ts';
import { type Candidates, inTurn, omit, type Pass } from '../pass.ts';

/** A try on a large graph is costly, so the size is only found to within this share. */
const PRECISION = 1 / 128;

/** The size comes first, since it makes every later try cheaper. */
export function recipePasses(families: readonly Family[]): Pass<Recipe>[] {
  return [fewerVertices, dropIngredients, (recipe) => simplerStyles(recipe, families)];
}

/** A graph that is spelt out is simpler than a recipe of its size. */
export function recipeComplexity(recipe: Recipe): number[] {
  const { vertices, base = 0, renumbered, vertexLoads, edgeLoads, gaps, nodesFirst, marks = {} } = recipe;
  const ingredients = [base, renumbered, vertexLoads, edgeLoads, gaps, nodesFirst].filter(Boolean).length;
  const loadStyles = [vertexLoads, edgeLoads].map((style) => LOAD_STYLES.indexOf(style!) + 1);
  const markStyles = Object.values(marks).reduce((sum, style) => sum + MARK_STYLES.indexOf(style), 0);
  const family = FAMILIES.indexOf(recipe.family);
  return [vertices, Number.MAX_SAFE_INTEGER, ingredients, family, base, ...loadStyles, markStyles, recipe.seed];
}

/** Halves the graph while that is kept, and then takes ever smaller steps. */
function* fewerVertices(recipe: Recipe): Candidates<Recipe> {
  let kept = recipe.vertices;
  for (let share = 1 / 2; share >= PRECISION; ) {
    const vertices = kept - Math.floor(kept * share);
    if (vertices < kept && (yield { ...recipe, vertices })) kept = vertices;
    else share /= 2;
  }
}

function dropIngredients(start: Recipe): Candidates<Recipe> {
  return inTurn(start, [
    ...(['gaps', 'nodesFirst', 'renumbered', 'edgeLoads', 'vertexLoads', 'base'] as const).map(
      (field) => (recipe: Recipe) => (recipe[field] ? omit(recipe, field) : undefined),
    ),
    (recipe) => (recipe.base && recipe.base > 1 ? { ...recipe, base: 1 } : undefined),
  ]);
}

function simplerStyles(start: Recipe, families: readonly Family[]): Candidates<Recipe> {
  const earlier = <Style>(styles: readonly Style[], of: (recipe: Recipe) => Style | undefined, set: Setter<Style>) =>
    styles.map((style, at) => (recipe: Recipe) => (at < styles.indexOf(of(recipe)!) ? set(recipe, style) : undefined));
  return inTurn(start, [
    ...earlier(
      families,
      ({ family }) => family,
      (recipe, family) => ({ ...recipe, family }),
    ),
    ...(['vertexLoads', 'edgeLoads'] as const).flatMap((field) =>
      earlier(
        LOAD_STYLES,
        (recipe) => recipe[field],
        (recipe, style) => ({ ...recipe, [field]: style }),
      ),
    ),
    ...Object.keys(start.marks ?? {}).flatMap((name) =>
      earlier(
        MARK_STYLES,
        ({ marks }) => marks![name],
        (recipe, style) => ({ ...recipe, marks: { ...recipe.marks, [name]: style } }),
      ),
    ),
    (recipe) => (recipe.seed > 0 ? { ...recipe, seed: 0 } : undefined),
  ]);
}

type Setter<Style> = (recipe: Recipe, style: Style) => Recipe;
