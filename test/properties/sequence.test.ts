import { expect, test } from 'vitest';
import { conservation } from '../../properties/sequence/conservation.ts';
import { exclusivity } from '../../properties/sequence/exclusivity.ts';
import { lookAlike } from '../../properties/sequence/look-alike.ts';
import { orderOfCalls } from '../../properties/sequence/order.ts';
import { triggers } from '../../replays/triggers.ts';
import { judge } from '../../src/property/judge.ts';
import { Waiver } from '../../src/property/trigger.ts';
import { testClauses } from '../helpers/clauses.ts';

const graph = { base: 0, neighbours: [[1], [0]] };
const step = (action, amount = 1) => ({ action, amount, graph: 'first', storage: 'own', library: 'same' });
const history = { graph, secondGraph: graph, steps: [step('graphColor'), step('archHcub')] };
const colored = (...names) =>
  Object.assign({}, ...names.map((name) => ({ [`${name}.status`]: 0, [`${name}.colors`]: [0, 1] })));

testClauses(orderOfCalls, {
  inputs: { ...history, probe: 'graphColor', amount: 1, start: 0 },
  good: colored('before', 'after'),
  bad: { 'same-after-reset': [{ 'after.colors': [1, 0] }, { 'after.status': 1 }] },
});

testClauses(lookAlike, {
  inputs: { graph, task: 'graphColor', amount: 1, rival: 'other edges' },
  good: colored('before', 'after'),
  bad: { 'same-after-reset': [{ 'after.colors': [1, 0] }, { 'after.status': 1 }] },
});

testClauses(exclusivity, {
  inputs: { ...history, probe: 'graphColor', amount: 1, generator: 'cloned' },
  good: colored('alone.first', 'alone.second', 'interleaved.first', 'interleaved.second'),
  bad: { undisturbed: [{ 'interleaved.first.colors': [1, 0] }, { 'interleaved.second.colors': [1, 0] }] },
});

testClauses(conservation, {
  inputs: history,
  good: { 'step1.leak': 0, 'step2.target.leak': 0, current: -1, peak: -1 },
  bad: {
    'all-freed': [{ 'step1.leak': 32 }, { 'step2.target.leak': 32 }],
    'memory-figures': [{ peak: 0 }, { current: 9, peak: 8 }],
  },
});

test('a known leak hides no other leak of the same program', () => {
  const inputs = { ...history, steps: [step('stratGraphBipart of a cut text'), step('graphColor')], seed: 0 };
  const unexplained = (more) => {
    const values = { 'step1.status': 1, 'step1.leak': 112, 'step2.leak': 0, current: -1, peak: -1, ...more };
    const observation = { kind: 'returned', values, damage: [] };
    const waiver = new Waiver(conservation, triggers['strategy-syntax-error-leaks']);
    return waiver.unexplained(inputs, observation, judge(conservation, inputs, observation)).length;
  };
  expect([{}, { 'step2.leak': 32 }, { 'step1.status': 0 }].map(unexplained)).toEqual([0, 1, 1]);
});
