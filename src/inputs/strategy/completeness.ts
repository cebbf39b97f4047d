import { type Family, isMethod, METHODS, type Stage, stageOf } from './methods.ts';
import { EMPTY, MOST_PIECES, readStrategy } from './read-string.ts';
import type { StrategyTree } from './tree.ts';

/**
 * Why Scotch promises nothing of a string in this family. Its parser accepts a string that leaves out a step, and the
 * call then succeeds without a result.
 */
export function whyIncomplete(source: string, family: Family): string | undefined {
  const tree = readStrategy(source);
  if (!tree) return `it is malformed, or has more than ${MOST_PIECES} methods and operators`;
  return tree === EMPTY ? 'it is empty' : flawIn(tree, family, 'start');
}

function flawIn(tree: StrategyTree, family: Family, stage: Stage): string | undefined {
  if (isMethod(tree)) return methodFlaw(tree, family, stage);
  const { test, first, second } = tree.parts ?? {};
  if (test?.name.includes('rank')) return 'a condition on rank may send the ranks into different collective calls';
  const orders = family.endsWith('ordering');
  // A bipartition or a separation starts with all vertices on one side, which is a result already.
  const mayIdle = stage !== 'start' || /bipartition|separation/.test(family);
  if (!first) return mayIdle || orders ? undefined : 'an empty strategy leaves vertices without a part';
  if (tree.name === 'only-if' && !mayIdle) return 'a condition without a second arm leaves vertices without a result';
  if (orders && tree.name !== 'if') return 'orderings can be neither chained nor selected';
  return flawIn(first, family, stage) ?? (second && flawIn(second, family, stageOf(tree, 'second', family, stage)));
}

function methodFlaw({ name, values = {}, parts = {} }: StrategyTree, family: Family, stage: Stage): string | undefined {
  const method = METHODS[family][name];
  const called = `the ${family} method ${name}`;
  if (!method) return `${called} is not one that can be checked`;
  if (method.needs && stage === 'start') return `${called} refines a result, and nothing before it makes one`;
  if (method.needs === 'band' && stage !== 'band') return `${called} only works within a band`;
  const senseless = Object.entries(values).find(([parameter, value]) => Number(value) < leastValue(name, parameter));
  if (senseless) return `${called} takes no ${senseless.join('=')}`;
  const stray = Object.keys(parts).find((part) => !method.parts?.[part]);
  if (stray) return `${called} has no parameter ${stray}`;
  for (const [part, { family: inner, stage: given = stage, needed }] of Object.entries(method.parts ?? {})) {
    const strategy = parts[part] ?? EMPTY;
    if (strategy === EMPTY && needed) return `${called} does nothing without ${part}=`;
    const flaw = flawIn(strategy, inner, given);
    if (flaw) return flaw;
  }
  return undefined;
}

function leastValue(method: string, parameter: string): number {
  if (parameter === 'pass') return method === 'f' || method === 'd' ? -1 : 1;
  return (method === 'b' && parameter === 'cmin') || (method === 'k' && parameter === 'part') ? 1 : 0;
}
