import type { Dice } from '../dice.ts';
import { GRAMMAR, type Rule, type Sort } from './grammar.ts';
import type { StrategyTree } from './tree.ts';
import { DOUBTFUL_WORDS, word } from './words.ts';

const DEEPEST = 4;

/** A complete strategy. `doubtful` is the share of strings, in percent, that may hold doubtful words. */
export function drawStrategyTree(dice: Dice, top: Sort, doubtful: number, levels?: number): StrategyTree {
  const anyWord = dice.percent(doubtful);
  const allowed = (candidate: string) => anyWord || !DOUBTFUL_WORDS.includes(candidate);
  // The zero method leaves nothing for the others to work on, so few strings get it.
  const withZero = dice.percent(20);
  const valueChance = dice.pick([30, 70, 100]);

  function draw(sort: Sort, depth: number): StrategyTree {
    const rules = GRAMMAR[sort]!;
    const names = Object.keys(rules).filter((name) => allowed(word(sort, name)) && (withZero || name !== 'z'));
    const shallow = names.filter((name, at) => at === 0 || !rules[name]!.parts);
    // Methods run the algorithms under test, so each is twice as likely as an operator.
    const name = dice.pick(depth > 0 ? [...names, ...names.filter(({ length }) => length === 1)] : shallow);
    const values = Object.entries(rules[name]!.values ?? {})
      .map(([parameter, choices]) => [parameter, dice.pick(choices)] as const)
      .filter(([parameter]) => dice.percent(valueChance) && allowed(word(sort, name, parameter)));
    const node = withParts(name, rules[name]!, (inner) => draw(inner, depth - dice.between(1, 2)));
    return values.length > 0 ? { ...node, values: Object.fromEntries(values) } : node;
  }

  // A parallel string spends its first level on the method that holds the others.
  return draw(top, levels ?? dice.between(2, DEEPEST) + Number(top === 'dmapping' || top === 'dordering'));
}

/** The tree with one node drawn anew or given another value. It gets no deeper than a drawn tree, which would be slow. */
export function mutateStrategyTree(
  dice: Dice,
  tree: StrategyTree,
  sort: Sort,
  doubtful: number,
  levels = DEEPEST,
): StrategyTree {
  const { parts = {}, values = {} } = GRAMMAR[sort]![tree.name]!;
  const roll = dice.between(0, 99);
  if (roll < 65 && tree.parts) {
    const [part, inner] = dice.pick(Object.entries(parts));
    const child = mutateStrategyTree(dice, tree.parts[part]!, inner, doubtful, levels - 1);
    return { ...tree, parts: { ...tree.parts, [part]: child } };
  }
  const usual = Object.entries(values).filter(([name]) => !DOUBTFUL_WORDS.includes(word(sort, tree.name, name)));
  if (usual.length === 0 || dice.percent(40)) return drawStrategyTree(dice, sort, doubtful, levels);
  const [parameter, choices] = dice.pick(usual);
  return { ...tree, values: { ...tree.values, [parameter]: dice.pick(choices) } };
}

/** The simplest valid tree of a sort. */
export function simplestTree(sort: Sort): StrategyTree {
  const [name, rule] = Object.entries(GRAMMAR[sort]!)[0]!;
  return withParts(name, rule, simplestTree);
}

function withParts(name: string, { parts }: Rule, fill: (sort: Sort) => StrategyTree): StrategyTree {
  if (!parts) return { name };
  return { name, parts: Object.fromEntries(Object.entries(parts).map(([part, sort]) => [part, fill(sort)])) };
}
