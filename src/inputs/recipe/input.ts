import * as v from 'valibot';
import { edgeCount, type Graph, LARGEST_BASE } from '../../model/graph/graph.ts';
import { type ByRecipe, FAMILIES, isByRecipe, LOAD_STYLES, MARK_STYLES } from '../../model/graph/recipe.ts';
import { sizeLine } from '../graph/description.ts';
import type { GraphOptions } from '../graph/draw.ts';
import { graphInput, markProblem } from '../graph/input.ts';
import { defineInput, INT32_MAX, type Input, isPastOutsized, MOST_VERTICES, validator, wholeNumber } from '../input.ts';
import { type Candidates, lifted, type Pass } from '../pass.ts';
import { describeRecipe, recipeTraits } from './description.ts';
import { drawRecipe } from './draw.ts';
import { expand, expanded } from './expand.ts';
import { recipeComplexity, recipePasses } from './passes.ts';

/** A recipe that shrinks to this many vertices is spelt out, and shrinks on as any graph. */
const SPELT_OUT_UP_TO = 2000;

const schema = v.strictObject({
  recipe: v.strictObject({
    family: v.picklist(FAMILIES),
    vertices: wholeNumber(1, MOST_VERTICES),
    seed: wholeNumber(0, INT32_MAX),
    base: v.exactOptional(wholeNumber(0, LARGEST_BASE)),
    renumbered: v.exactOptional(v.literal(true)),
    vertexLoads: v.exactOptional(v.picklist(LOAD_STYLES)),
    edgeLoads: v.exactOptional(v.picklist(LOAD_STYLES)),
    gaps: v.exactOptional(v.literal(true)),
    marks: v.exactOptional(v.record(v.string(), v.picklist(MARK_STYLES))),
  }),
});

type Stored = Graph | ByRecipe;

/**
 * As `graphInput`, but a case that may have more than 1,500 vertices holds the recipe of a graph of that size.
 * Recipes have no corners, so a property of corners gets none.
 */
export function anySizeGraphInput(options: GraphOptions = {}): Input<Graph> {
  const plain = graphInput(options);
  const either =
    <Result>(ofRecipe: (value: ByRecipe) => Result, ofGraph: (graph: Graph) => Result) =>
    (value: Stored) =>
      isByRecipe(value) ? ofRecipe(value) : ofGraph(value);
  const recipeProblem = validator(schema, ({ recipe: { base = 0, marks } }) =>
    base > 1 && !options.anyBase ? `the property takes base 0 or 1, not ${base}` : markProblem({ marks }, options),
  );
  const size = ({ recipe }: ByRecipe) => ({ vertices: recipe.vertices, edges: edgeCount(expanded({ recipe })) });
  const input = defineInput<Stored>({
    draw: (dice, limits) =>
      !limits.graph && !options.corners && isPastOutsized(limits.maxVertices)
        ? { recipe: drawRecipe(dice, limits.maxVertices, options) }
        : plain.draw(dice, limits),
    passes: [
      ...recipePasses.map((pass) =>
        either(({ recipe }) => lifted(pass(recipe), (next) => ({ recipe: next })), nothing),
      ),
      either(spellOut, nothing),
      ...plain.passes.map((pass) => either(nothing, pass)),
    ] as Pass<Stored>[],
    complexity: either(({ recipe }) => recipeComplexity(recipe), plain.complexity),
    traits: either(({ recipe }) => recipeTraits(recipe), plain.traits),
    problem: (value) => (isByRecipe(value) ? recipeProblem(value) : plain.problem(value)),
    describe: either(({ recipe }) => [sizeLine(expanded({ recipe })), ...describeRecipe(recipe)], plain.describe),
    size: either(size, plain.size!),
    isCorner: either(({ recipe: { base = 0 } }) => base > 1, plain.isCorner!),
    refuses: plain.refuses!,
    withGraph: (value, shape) => (isByRecipe(value) ? undefined : plain.withGraph!(value, shape)),
    decode: expanded,
  });
  // Properties only see decoded values.
  return input as Input<Graph>;
}

function* spellOut({ recipe }: ByRecipe): Candidates<Stored> {
  if (recipe.vertices <= SPELT_OUT_UP_TO) yield expand(recipe);
}

function* nothing(): Candidates<Stored> {}
