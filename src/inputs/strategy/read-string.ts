import type { StrategyTree } from './tree.ts';

/** A place where a string has nothing, as after the bar in `(d|)f`. */
export const EMPTY: StrategyTree = { name: '' };

/** This also bounds the depth of every recursion over the tree. */
export const MOST_PIECES = 1000;

/** Scotch takes any parameter name that starts with one of its own, in either case. */
const PART = /^(?:sep|low|asc|bnd|org|strat|ole|ose|osq|cpr|unc|seq)/;
const COMPARISON = /^\(?(vert|edge|load|levl|mdeg)([<=>])([\w.]+)\)?$/;

class Unreadable extends Error {}

let latest: { readonly source: string; readonly tree: StrategyTree | undefined } | undefined;

/** The tree of a user's string, of any family. Only Scotch's parser can say whether its words exist. */
export function readStrategy(source: string): StrategyTree | undefined {
  // Triggers ask for the same string in every case.
  if (latest?.source !== source) latest = { source, tree: read(source.replace(/[ \t\n]/g, '')) };
  return latest.tree;
}

function read(text: string): StrategyTree | undefined {
  let at = 0;
  let pieces = 0;
  const take = (pattern: RegExp) => {
    pattern.lastIndex = at;
    const found = pattern.exec(text)?.[0];
    at += found?.length ?? 0;
    return found;
  };
  const need = (pattern: RegExp) => {
    const found = take(pattern);
    if (found === undefined) throw new Unreadable();
    return found;
  };

  function selection(): StrategyTree {
    let tree = chain();
    while (take(/\|/y)) tree = { name: 'best', parts: { first: tree, second: chain() } };
    return tree;
  }

  function chain(): StrategyTree {
    let tree = piece();
    for (let second = tree && piece(); second; second = piece())
      tree = { name: 'chain', parts: { first: tree!, second } };
    return tree ?? EMPTY;
  }

  function piece(): StrategyTree | undefined {
    const start = take(/[(/a-z]/iy);
    if ((start || text[at] === '|') && ++pieces > MOST_PIECES) throw new Unreadable();
    if (start === '/') return branch();
    if (start !== '(') return start === undefined ? undefined : method(start.toLowerCase());
    const inner = selection();
    need(/\)/y);
    return inner;
  }

  function branch(): StrategyTree {
    const test = conditionOf(need(/[^?]+\?/y).slice(0, -1));
    const first = selection();
    const second = take(/:/y) && selection();
    need(/;/y);
    return second ? { name: 'if', parts: { test, first, second } } : { name: 'only-if', parts: { test, first } };
  }

  function method(name: string): StrategyTree {
    if (!take(/\{/y)) return { name };
    const values: Record<string, string> = {};
    const parts: Record<string, StrategyTree> = {};
    do {
      const parameter = need(/[a-z][a-z0-9]*=/iy)
        .slice(0, -1)
        .toLowerCase();
      const part = PART.exec(parameter)?.[0];
      if (part) parts[part] = selection();
      else values[parameter] = need(/[\w.+-]+/y);
    } while (take(/,/y));
    need(/\}/y);
    return { name, ...(Object.keys(values).length > 0 && { values }), ...(Object.keys(parts).length > 0 && { parts }) };
  }

  try {
    const tree = selection();
    return at === text.length ? tree : undefined;
  } catch (error) {
    if (error instanceof Unreadable) return undefined;
    throw error;
  }
}

/** Any condition but a plain comparison is kept as it is written. */
function conditionOf(text: string): StrategyTree {
  const [, name, relation = '', bound = ''] = COMPARISON.exec(text) ?? [];
  if (!name && !/.[<=>]./.test(text)) throw new Unreadable();
  return { name: name ?? text, values: { relation, bound } };
}
