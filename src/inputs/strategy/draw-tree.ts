import type { Dice } from '../dice.ts';
import { GRAMMAR, type Rule, type Sort } from './grammar.ts';
import type { StrategyTree } from './tree.ts';
import { DOUBTFUL_WORDS, word } from './words.ts';

/** A complete strategy. `doubtful` is the share of strings, in percent, that may hold doubtful words. */
export function drawStrategyTree(dice: Dice, top: Sort, doubtful: number): StrategyTree {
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
  return draw(top, dice.between(2, 4) + Number(top === 'dmapping' || top === 'dordering'));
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
