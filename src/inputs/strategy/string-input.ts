import * as v from 'valibot';
import { total } from '../../model/graph/loads.ts';
import type { Strategy, StringFamily, StringStrategy } from '../../model/strategy.ts';
import { defineInput, type Input, type InputDefinition, validator } from '../input.ts';
import { mutated } from '../mutation.ts';
import { isSimpler } from '../order.ts';
import { type Candidates, omit } from '../pass.ts';
import { whyIncomplete } from './completeness.ts';
import { type Family, innerStrategies, isMethod, type Stage, stageOf, strategiesIn } from './methods.ts';
import { EMPTY, readStrategy } from './read-string.ts';
import { type StrategyTree, strategyText } from './tree.ts';

/** What may replace a strategy: one that starts from nothing, and one that refines. */
const SIMPLEST: Record<Family, readonly string[]> = {
  mapping: ['r{sep=h}', 'f'],
  bipartition: ['h', 'f'],
  overlap: ['r{sep=h}', 'f'],
  ordering: ['s'],
  separation: ['h', 'f'],
  'mesh ordering': ['s'],
  'mesh separation': ['h', 'f'],
  'parallel mapping': ['r{sep=q{strat=h},seq=r{sep=h}}'],
  'parallel bipartition': ['q{strat=h}', 'q{strat=f}'],
  'parallel ordering': ['s'],
  'parallel separation': ['q{strat=h}', 'q{strat=f}'],
};

/** A multilevel method does nothing below its threshold, so the graph can only shrink if the threshold does. */
const THRESHOLD = { usual: 100, lower: ['2', '10'] };

const schema = v.strictObject({ kind: v.literal('string'), source: v.string() });

/** The input, which takes the user's strategy when one is held. A string shrinks to smaller complete strings. */
export function orHeldStrategy<Drawn extends Strategy | undefined>(
  family: StringFamily,
  drawn: InputDefinition<Drawn>,
): Input<Drawn | Strategy> {
  const either =
    <Result>(ofString: (source: string) => Result, ofOther: (value: Drawn) => Result) =>
    (value: Drawn | Strategy) =>
      value?.kind === 'string' ? ofString(value.source) : ofOther(value as Drawn);
  const stringProblem = validator(schema, ({ source }) => whyIncomplete(source, family));
  return defineInput<Drawn | Strategy>({
    stringFamily: family,
    draw(dice, limits) {
      if (limits.strategy === undefined) return drawn.draw(dice, limits);
      return limits.strategy === 'default' ? { kind: 'default' } : { kind: 'string', source: limits.strategy };
    },
    mutate(value, dice, limits) {
      if (limits.strategy !== undefined || value?.kind === 'string') return value;
      return mutated(drawn, value as Drawn, dice, limits);
    },
    passes: [
      either<Candidates<Drawn | Strategy>>((source) => simplerString(source, family), nothing),
      ...drawn.passes.map((pass) => either<Candidates<Drawn | Strategy>>(nothing, pass)),
    ],
    complexity: either((source) => complexityOf(source, family), drawn.complexity),
    traits: either((source) => [...new Set(unusualMethods(readStrategy(source)!, family))], drawn.traits),
    problem: (value) => ((value as Strategy | undefined)?.kind === 'string' ? stringProblem : drawn.problem)(value),
    describe: either((source) => [source], drawn.describe),
  });
}

/** For a property that makes its strategy from other inputs. It is absent unless the user holds one. */
export function heldStrategyInput(family: StringFamily): Input<Strategy | undefined> {
  return orHeldStrategy<Strategy | undefined>(family, {
    draw: () => undefined,
    passes: [],
    complexity: () => [],
    traits: () => [],
    problem: validator(v.optional(v.strictObject({ kind: v.literal('default') }))),
    describe: (strategy) => (strategy ? ['the default'] : []),
  });
}

function* simplerString(start: string, family: Family): Candidates<StringStrategy> {
  for (let current = start, before: string | undefined; before !== current; ) {
    before = current;
    const complexity = complexityOf(current, family);
    for (const variant of variants(readStrategy(current)!, family, 'start')) {
      const source = strategyText(variant);
      if (whyIncomplete(source, family) || !isSimpler(complexityOf(source, family), complexity)) continue;
      if (!(yield { kind: 'string', source })) continue;
      current = source;
      break;
    }
  }
}

/** The tree with one node replaced by the simplest or by one within it, or with one parameter dropped or lowered. */
function* variants(tree: StrategyTree, family: Family, stage: Stage): Generator<StrategyTree> {
  yield readStrategy(SIMPLEST[family].at(stage === 'start' ? 0 : -1)!)!;
  for (const inner of strategiesIn(tree, family)) if (inner.family === family && inner.node !== EMPTY) yield inner.node;
  for (const [part, inner, its] of innerStrategies(tree, family))
    for (const variant of variants(inner, its, stageOf(tree, part, family, stage)))
      yield { ...tree, parts: { ...tree.parts, [part]: variant } };
  const { values = {} } = tree;
  if (tree.name === 'm')
    for (const lower of THRESHOLD.lower) yield { ...tree, values: { ...values, [thresholdName(family)]: lower } };
  yield omit(tree, 'values');
  for (const parameter of Object.keys(values)) yield { ...tree, values: omit(values, parameter) };
}

/** It has as many figures as that of a built strategy, and comes after it. */
function complexityOf(source: string, top: Family): number[] {
  const tree = readStrategy(source)!;
  const nodes = strategiesIn(tree, top);
  const thresholds = nodes.map(({ node: { name, values }, family }) =>
    name === 'm' ? Number(values?.[thresholdName(family)]) || THRESHOLD.usual : 0,
  );
  return [1 + nodes.length, unusualMethods(tree, top).length, total(thresholds), source.length];
}

/** The methods in use, except those that shrinking leaves behind. */
function unusualMethods(tree: StrategyTree, top: Family): string[] {
  return strategiesIn(tree, top)
    .filter(({ node, family }) => isMethod(node) && !SIMPLEST[family].some(([letter]) => letter === node.name))
    .map(({ node, family }) => `${family} ${node.name}`);
}

function thresholdName(family: Family): string {
  return family === 'mesh separation' ? 'vnod' : 'vert';
}

function* nothing(): Candidates<never> {}
