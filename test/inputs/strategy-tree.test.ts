import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { arbitraryOf } from '../../src/inputs/arbitrary.ts';
import { GRAMMAR, placedNodes } from '../../src/inputs/strategy/grammar.ts';
import { strategyText } from '../../src/inputs/strategy/tree.ts';
import { strategyTreeInput } from '../../src/inputs/strategy/tree-input.ts';

const treesOf = (family) => arbitraryOf(strategyTreeInput(family, 60), { maxVertices: 1 });
const pair = (name, first, second) => ({ name, parts: { first, second } });
const f = { name: 'f' };
const g = { name: 'g' };
const h = { name: 'h', values: { pass: '2' } };

test('strings have only the parentheses that precedence needs', () => {
  expect(strategyText(pair('chain', pair('best', g, h), f))).toBe('(g|h{pass=2})f');
  expect(strategyText(pair('best', g, pair('chain', h, f)))).toBe('g|h{pass=2}f');
  const either = pair('or', { name: 'vert' }, { name: 'edge', values: { relation: '<', bound: '3' } });
  const test = pair('and', { name: 'not', parts: { first: either } }, { name: 'load' });
  expect(strategyText({ name: 'if', parts: { test, first: g, second: h } })).toBe(
    '/!(vert>0|edge<3)&load>0?g:h{pass=2};',
  );
});

test('every method, operator and variable of the grammar is drawn', () => {
  const drawn = ['mapping', 'bipartition', 'overlap', 'ordering', 'dmapping', 'dordering'].flatMap((family) =>
    fc
      .sample(treesOf(family), { seed: 1, numRuns: 1500 })
      .flatMap((tree) => placedNodes(tree, family).map(({ node, sort }) => `${sort}: ${node.name}`)),
  );
  const seen = new Set(drawn);
  const all = Object.entries(GRAMMAR).flatMap(([sort, rules]) => Object.keys(rules).map((name) => `${sort}: ${name}`));
  expect(all.filter((rule) => !seen.has(rule))).toEqual([]);
});

test('a string shrinks to the method that fails, in the smallest string that can hold it', () => {
  const input = strategyTreeInput('mapping');
  const holds = fc.property(treesOf('mapping'), (tree) => !input.traits(tree).includes('bipartition g'));
  const [smallest] = fc.check(holds, { seed: 1 }).counterexample;
  expect(strategyText(smallest)).toBe('r{sep=g}');
  expect(input.traits(smallest)).toEqual(['bipartition g']);
});

test('a hollow string is no valid input', () => {
  const { problem } = strategyTreeInput('mapping');
  expect(problem({ name: 'r' })).toMatch(/sep/);
  expect(problem({ name: 'r', parts: { sep: f } })).toMatch(/no bipartition/);
});
