import * as v from 'valibot';
import { total } from '../../model/graph/loads.ts';
import { defineInput, type Input, validator } from '../input.ts';
import { isSimpler } from '../order.ts';
import { type Candidates, omit } from '../pass.ts';
import { drawStrategyTree, mutateStrategyTree, simplestTree } from './draw-tree.ts';
import { familyOf, GRAMMAR, placedNodes, type Sort } from './grammar.ts';
import { type StrategyTree, strategyText, subtrees } from './tree.ts';
import { DOUBTFUL_WORDS, word, wordsOf } from './words.ts';

const schema: v.GenericSchema<unknown, StrategyTree> = v.strictObject({
  name: v.string(),
  values: v.exactOptional(v.record(v.string(), v.string())),
  parts: v.exactOptional(
    v.record(
      v.string(),
      v.lazy(() => schema),
    ),
  ),
});

/** Complete strategies from the manual's grammar. `doubtful` percent of them may hold one of `DOUBTFUL_WORDS`. */
export function strategyTreeInput(top: Sort, doubtful = 5): Input<StrategyTree> {
  const complexity = (tree: StrategyTree) => {
    const nodes = placedNodes(tree, top);
    const ranks = nodes.map(({ node, sort }) => Object.keys(GRAMMAR[sort]!).indexOf(node.name));
    return [nodes.length, total(ranks), nodes.flatMap(({ node }) => Object.keys(node.values ?? {})).length];
  };
  return defineInput({
    draw: (dice) => drawStrategyTree(dice, top, doubtful),
    mutate: (tree, dice) => mutateStrategyTree(dice, tree, top, doubtful),
    passes: [
      function* simplerTree(start): Candidates<StrategyTree> {
        let current = start;
        for (let kept = true; kept; ) {
          kept = false;
          const before = complexity(current);
          for (const candidate of variants(current, top)) {
            if (!isSimpler(complexity(candidate), before) || !(yield candidate)) continue;
            current = candidate;
            kept = true;
            break;
          }
        }
      },
    ],
    complexity,
    traits: (tree) => traitsOf(tree, top),
    problem: validator(schema, (tree) => misfit(tree, top)),
    describe: (tree) => [strategyText(tree)],
  });
}

/** The methods and variables in use, except operators and the defaults that shrinking leaves behind. */
function traitsOf(tree: StrategyTree, top: Sort): string[] {
  const chosen = placedNodes(tree, top).filter(({ node: { name, parts }, sort }) => {
    const isOperator = name.length > 1 && parts;
    const isFiller = name === simplestTree(sort).name && (sort === familyOf(sort) || name.length > 1);
    return !isOperator && !isFiller;
  });
  const doubtful = wordsOf(tree, top).filter((used) => DOUBTFUL_WORDS.includes(used));
  return [...new Set([...chosen.map(({ node, sort }) => word(sort, node.name)), ...doubtful])];
}

/** The tree with one node replaced by something within it or by the simplest, or with one parameter less. */
function* variants(tree: StrategyTree, sort: Sort): Generator<StrategyTree> {
  yield simplestTree(sort);
  yield* subtrees(tree).filter((inner) => inner !== tree && !misfit(inner, sort));
  const least = simplestTree(sort);
  // The failing subtree may be of another family, so try each subtree as a direct part of the simplest method.
  for (const [part, wanted] of Object.entries(GRAMMAR[sort]![least.name]!.parts ?? {})) {
    for (const inner of subtrees(tree))
      if (!misfit(inner, wanted)) yield { ...least, parts: { ...least.parts, [part]: inner } };
  }
  for (const [part, inner] of Object.entries(GRAMMAR[sort]![tree.name]!.parts ?? {})) {
    for (const variant of variants(tree.parts![part]!, inner))
      yield { ...tree, parts: { ...tree.parts, [part]: variant } };
  }
  const parameters = Object.keys(tree.values ?? {});
  if (parameters.length > 0) yield omit(tree, 'values');
  if (parameters.length > 1)
    for (const parameter of parameters) yield { ...tree, values: omit(tree.values!, parameter) };
}

function misfit({ name, values = {}, parts = {} }: StrategyTree, sort: Sort): string | undefined {
  const rule = Object.hasOwn(GRAMMAR[sort]!, name) ? GRAMMAR[sort]![name] : undefined;
  if (!rule) return `"${name}" is no ${sort}`;
  const stray = Object.entries(values).find(([parameter, value]) => !rule.values?.[parameter]?.includes(value));
  if (stray) return `"${name}" is never given ${stray.join('=')}`;
  const wanted = Object.entries(rule.parts ?? {});
  if (wanted.length !== Object.keys(parts).length || wanted.some(([part]) => !parts[part]))
    return `the parts of "${name}" must be: ${wanted.map(([part]) => part).join(', ') || 'none'}`;
  return wanted.map(([part, inner]) => misfit(parts[part]!, inner)).find(Boolean);
}
