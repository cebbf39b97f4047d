import { type ByRecipe, type Family, isByRecipe, type Recipe } from '../../model/graph/recipe.ts';
import type { Dice } from '../dice.ts';
import { defineInput, type Input, isPastOutsized } from '../input.ts';
import { type Candidates, lifted, type Pass } from '../pass.ts';
import { describeRecipe } from './description.ts';
import { recipeComplexity, recipePasses } from './passes.ts';

/** A recipe that shrinks to this many vertices is spelt out, and shrinks on as any graph or mesh. */
const SPELT_OUT_UP_TO = 2000;

/** What makes recipes stand for graphs, or for meshes. */
export interface RecipeKind<Value> {
  /** The first is the simplest. */
  readonly families: readonly Family[];
  draw(dice: Dice, size: number): Recipe;
  expanded(stored: Value | ByRecipe): Value;
  problem(stored: unknown): string | undefined;
}

/** The input, except that a case which may have more than 1,500 vertices holds a recipe of that size. */
export function withRecipes<Value extends object>(plain: Input<Value>, kind: RecipeKind<Value>): Input<Value> {
  type Stored = Value | ByRecipe;
  const { expanded } = kind;
  const ofRecipes = (pass: (stored: ByRecipe) => Candidates<Stored>): Pass<Stored> =>
    function* (stored) {
      if (isByRecipe(stored)) yield* pass(stored);
    };
  const ofValues = (pass: Pass<Value>): Pass<Stored> =>
    function* (stored) {
      if (!isByRecipe(stored)) yield* pass(stored);
    };
  const input = defineInput<Stored>({
    ...(plain as Input<Stored>),
    draw: (dice, limits) =>
      isPastOutsized(limits.maxVertices) && !limits.graph && !limits.mesh
        ? { recipe: kind.draw(dice, limits.maxVertices) }
        : plain.draw(dice, limits),
    mutate: (stored, dice, limits) =>
      isByRecipe(stored) ? plain.draw(dice, limits) : plain.mutate!(stored, dice, limits),
    passes: [
      ...recipePasses(kind.families).map((pass) =>
        ofRecipes((stored) => lifted(pass(stored.recipe), (recipe) => ({ recipe }))),
      ),
      ofRecipes(function* spellOut(stored) {
        if (stored.recipe.vertices <= SPELT_OUT_UP_TO) yield expanded(stored);
      }),
      ...plain.passes.map(ofValues),
    ],
    complexity: (stored) => (isByRecipe(stored) ? recipeComplexity(stored.recipe) : plain.complexity(stored)),
    traits: (stored) => plain.traits(expanded(stored)),
    problem: (stored) => (isByRecipe(stored) ? kind.problem(stored) : plain.problem(stored)),
    describe(stored) {
      const lines = plain.describe(isByRecipe(stored) ? expanded(stored) : stored);
      return isByRecipe(stored) ? [lines[0]!, ...describeRecipe(stored.recipe)] : lines;
    },
    size: (stored) => plain.size!(expanded(stored)),
    isCorner: (stored) => plain.isCorner!(expanded(stored)),
    withGraph: (stored, shape) => (isByRecipe(stored) ? undefined : plain.withGraph?.(stored, shape)),
    decode: expanded,
  });
  // Properties only see decoded values.
  return input as Input<Value>;
}
