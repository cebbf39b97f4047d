import { drawOne } from '../../inputs/arbitrary.ts';
import type { Dice } from '../../inputs/dice.ts';
import { INT32_MAX, type InputDefinition } from '../../inputs/input.ts';
import { omit } from '../../inputs/pass.ts';
import { FAMILY_NAMES } from '../../inputs/recipe/description.ts';
import { expand } from '../../inputs/recipe/expand.ts';
import { expanded } from '../../inputs/recipe/expanded.ts';
import type { CaseInputs } from '../../inputs/record.ts';
import { mapValues } from '../../inputs/stored-value.ts';
import { type Graph, vertexCount } from '../../model/graph/graph.ts';
import { FAMILIES, type Recipe } from '../../model/graph/recipe.ts';
import type { Chosen, Workload } from '../../property/workload.ts';
import { digest } from '../../support/digest.ts';
import { figure } from '../../support/words.ts';

/** Graphs whose cases cost about the same: generated ones in a range of sizes, or one file. */
export interface Population {
  readonly name: string;
  readonly least: number;
  readonly most: number;
  readonly file?: Graph;
  /** How many cases the first round has. */
  readonly cases: number;
}

export interface GivenGraph {
  readonly name: string;
  readonly graph: Graph;
}

export interface CaseSource {
  readonly seed: number;
  readonly graphs: readonly GivenGraph[];
  readonly runs?: number | undefined;
  readonly maxVertices?: number | undefined;
}

/** The default k-way multilevel method only starts above 10,000 vertices. */
const SIZES = { small: [300, 2000], medium: [2000, 10_000], large: [10_500, 14_000] } as const;

/** A file gets as many cases as make up these vertices, within these bounds. */
const FILE_CASES = { vertices: 20_000, least: 4, most: 12 };

const GRAPH_CHOICES = { family: FAMILIES.map((family) => FAMILY_NAMES[family]), loads: ['none', 'none', 'given'] };

export function populationsOf({ cases }: Workload, { graphs, runs, maxVertices }: CaseSource): Population[] {
  const top = maxVertices ?? SIZES.large[1];
  const sizes = (['small', 'medium', 'large'] as const).filter((size) => size === 'small' || SIZES[size][0] < top);
  const planned = sizes.reduce((sum, size) => sum + cases[size], 0);
  const generated = sizes.map((size) => {
    const most = size === 'large' ? top : Math.min(top, SIZES[size][1]);
    const least = size === 'small' ? Math.min(SIZES.small[0], Math.ceil(most / 2)) : SIZES[size][0];
    const name = `graphs of ${figure(least)} to ${figure(most)} vertices`;
    return { name, least, most, cases: Math.round((cases[size] * (runs ?? planned)) / planned) };
  });
  const files = graphs.map(({ name, graph }) => {
    const size = vertexCount(graph);
    const wanted = Math.min(FILE_CASES.most, Math.max(FILE_CASES.least, Math.round(FILE_CASES.vertices / size)));
    return { name, least: size, most: size, file: graph, cases: wanted };
  });
  return [...generated, ...files].filter((population) => population.cases > 0);
}

/** Gives `use` random numbers that depend on `key` alone. */
export function withDice<T>(key: unknown, use: (dice: Dice) => T): T {
  const seed = Number.parseInt(digest(key, 8), 36);
  return drawOne({ draw: use } as unknown as InputDefinition<T>, { maxVertices: 0 }, seed);
}

/** The choices of `count` cases. Each value of a choice that is not `held` comes about equally often. */
export function dealChoices(
  choices: Workload['choices'],
  { file }: Population,
  held: Chosen,
  count: number,
  dice: Dice,
): Chosen[] {
  const decks = mapValues<readonly string[], string[]>({ ...(!file && GRAPH_CHOICES), ...choices }, (values) =>
    dice.list(Math.ceil(count / values.length), () => dice.shuffle([...values])).flat(),
  );
  return dice.list(count, (at) => ({ ...mapValues(decks, (deck) => deck[at]!), ...held }));
}

/** A case, with its graph as a recipe where the property takes one. */
export function drawInputs(workload: Workload, population: Population, chosen: Chosen, dice: Dice) {
  const recipe = recipeFor(workload, population, chosen, dice);
  const graph = population.file ? withMarks(omit(population.file, 'labels'), recipe) : expanded({ recipe });
  const inputs = { ...(workload.inputs(graph, chosen, dice) as object), seed: dice.between(0, INT32_MAX) };
  const short = { ...inputs, graph: { recipe } };
  const stored: CaseInputs = population.file || workload.property.input.problem(short) ? inputs : short;
  return { inputs: stored, vertices: vertexCount(graph) };
}

function recipeFor({ marks }: Workload, { least, most }: Population, { family, loads }: Chosen, dice: Dice): Recipe {
  const style = () => dice.pick(['small', 'small', 'refined'] as const);
  return {
    family: FAMILIES.find((one) => FAMILY_NAMES[one] === family) ?? FAMILIES[0],
    vertices: dice.spread(Math.max(least, 1), Math.max(most, 1)),
    seed: dice.between(0, 999_999),
    ...(dice.percent(50) && { base: 1 }),
    ...(dice.percent(20) && { renumbered: true }),
    ...(loads === 'given' && { vertexLoads: style(), ...(dice.percent(70) && { edgeLoads: style() }) }),
    ...(marks && { marks: mapValues(marks, (styles) => dice.pick(styles)) }),
  };
}

/** A file gets the marks that a generated graph of its size would have. */
function withMarks(graph: Graph, { vertices, seed, marks }: Recipe): Graph {
  return marks ? { ...graph, marks: expand({ family: FAMILIES[0], vertices, seed, marks }).marks! } : graph;
}
