import { familyOf, placedNodes, type Sort } from './grammar.ts';
import type { StrategyTree } from './tree.ts';

/** Words of the manual that some release's parser lacks. One makes the whole string fail, so few strings get them. */
export const DOUBTFUL_WORDS: readonly string[] = [
  'bipartition deg',
  'bipartition d dif',
  'bipartition d rem',
  'dmapping if',
  'overlap h',
  'separation e bal',
  'separation e width',
  'separation t',
];

/** How a method, a variable or a parameter is named in traits and in `DOUBTFUL_WORDS`. */
export function word(sort: Sort, name: string, parameter?: string): string {
  return `${familyOf(sort)} ${name}${parameter ? ` ${parameter}` : ''}`;
}

export function wordsOf(tree: StrategyTree, top: Sort): string[] {
  return placedNodes(tree, top).flatMap(({ node: { name, values = {} }, sort }) => [
    word(sort, name),
    ...Object.keys(values).map((parameter) => word(sort, name, parameter)),
  ]);
}
