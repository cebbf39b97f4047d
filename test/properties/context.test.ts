import { expect, test } from 'vitest';
import { boundGraph } from '../../properties/context/bound-graph.ts';
import { boundMesh } from '../../properties/context/bound-mesh.ts';
import { contextOptions } from '../../properties/context/options.ts';
import { globalGenerator } from '../../properties/context/random.ts';
import { contextSeeding } from '../../properties/context/seeding.ts';
import { contextThreads } from '../../properties/context/threads.ts';
import { testClauses } from '../helpers/clauses.ts';
import { cliReport } from '../helpers/cli.ts';
import { optionalTool } from '../helpers/optional-tool.ts';
import { BROKEN_ORDERINGS, BROKEN_TREE, DISSECTED_PATH, PATH, prefixed } from '../helpers/orderings.ts';
import { FAULTY } from '../store/replay-files.ts';

const options = (prefix, deterministic, fixedSeed) => prefixed(prefix, { deterministic, fixedSeed });
const draws = (prefix, from) => prefixed(prefix, [from, from + 1, from + 2, from + 3]);
const coloring = (prefix, color) => prefixed(prefix, { colors: [color, 0, 0, 0, 0, 0, 0, 0] });

testClauses(contextOptions, {
  inputs: {
    settings: [
      { option: 1, value: 0, text: null },
      { option: 0, value: 1, text: '_' },
      { option: -1, value: 0, text: null },
    ],
  },
  good: {
    ...options('0', 0, 1),
    ...options('1', 0, 0),
    ...options('2', 1, 1),
    ...options('3', 1, 1),
    ...options('bystander', 0, 1),
    ...options('fresh', 0, 1),
    ...{ '1.status': 0, '2.status': 0, '3.status': 1, below: 1, beyond: 1 },
  },
  bad: {
    status: [{ '1.status': 1 }, { '3.status': 0 }],
    'reads-back': [options('1', 0, 1), options('2', 0, 1)],
    'deterministic-fixes-seed': options('2', 1, 0),
    'others-kept': [options('1', 1, 0), options('3', 1, 0)],
    'own-context': [options('fresh', 1, 1), options('bystander', 0, 0)],
    'unknown-option': [{ below: 0 }, { beyond: 0 }],
  },
});

testClauses(globalGenerator, {
  inputs: { start: 0, sign: 1, process: 0, limit: 4 },
  good: {
    ...draws('first', 10),
    ...draws('next', 20),
    ...draws('limited', 0),
    ...draws('reset', 10),
    ...draws('otherSeed', 30),
    ...draws('seeded', 10),
    ...draws('loaded', 20),
    ...draws('loadedReset', 10),
  },
  bad: {
    'value-range': [draws('limited', 1), draws('first', -1)],
    'reset-repeats': draws('reset', 20),
    'seed-repeats': draws('seeded', 30),
    varies: [draws('next', 10), draws('otherSeed', 10)],
    'load-restores': [draws('loaded', 10), draws('loadedReset', 30)],
  },
});

testClauses(contextSeeding, {
  inputs: { graph: { base: 0, neighbours: Array.from({ length: 8 }, () => []) }, start: 0 },
  good: Object.assign(
    {},
    ...['shared', 'global', 'undisturbed'].map((name) => draws(name, 10)),
    ...[
      ['advanced', 'cloned'],
      ['further', 'clonedAgain'],
      ['fromStart', 'reset'],
      ['fromOther', 'seeded'],
      ['alone', 'beside'],
    ].flatMap((alike, color) => alike.map((name) => coloring(name, color))),
  ),
  bad: {
    'shares-global': draws('shared', 20),
    'clones-state': [coloring('cloned', 2), coloring('clonedAgain', 0)],
    'resets-clone': coloring('reset', 3),
    'seeds-clone': coloring('seeded', 2),
    'clones-apart': coloring('beside', 0),
    'clone-private': draws('undisturbed', 20),
  },
});

const split = { status: 0, parts: [0, 0, 1] };
const ordered = { status: 0, ...DISSECTED_PATH };

testClauses(boundGraph, {
  inputs: { graph: PATH, task: 'graphPart', amount: 1, generator: 'global' },
  good: { ...prefixed('plain', split), ...prefixed('bound', split) },
  bad: { 'same-as-plain': [{ 'bound.parts': [0, 1, 1] }, { 'bound.status': 1 }, { 'plain.status': 1 }] },
});

testClauses(boundMesh, {
  inputs: { mesh: { base: 0, nodeCount: 3, elements: [[0, 1, 2]] }, task: 'meshOrder' },
  good: { ...prefixed('plain', ordered), ...prefixed('bound', ordered) },
  bad: { 'same-as-plain': { 'bound.permutation': [0, 1, 2] } },
});

const threaded = (task, values) => ({
  inputs: { graph: PATH, task, amount: 1, threads: 2, pool: 'spawned', deterministic: true },
  good: { ...prefixed('first', values), ...prefixed('again', values) },
});

testClauses(
  contextThreads,
  {
    ...threaded('graphPart', split),
    bad: {
      status: { 'first.status': 1 },
      'part-range': [{ 'first.parts': [0, 0, 2] }, { 'first.parts': [0, -1, 1] }],
      repeats: { 'again.parts': [0, 1, 1] },
    },
  },
  { ...threaded('graphPartOvl', { status: 0, parts: [0, -1, 1] }), bad: {} },
  { ...threaded('graphCoarsen', { status: 1 }), bad: { status: { 'first.status': 2 } } },
  { ...threaded('graphCoarsen', { status: 0, check: 0 }), bad: { 'coarse-graph': { 'first.check': 1 } } },
  {
    ...threaded('graphOrder', ordered),
    bad: Object.fromEntries(
      Object.entries({ ...BROKEN_ORDERINGS, ...BROKEN_TREE }).map(([clause, change]) => [
        clause,
        prefixed('first', change),
      ]),
    ),
  },
);

test('a search finds that determinism leaves the seed unfixed', async (context) => {
  optionalTool(context, 'conda client');
  const search = ['--only', contextOptions.id, '--no-known', '--seed', '1', '--jobs', '1'];
  const { report } = await cliReport([...search, '--target', FAULTY]);
  expect(report.findings.map(({ clause }) => clause)).toEqual(['deterministic-fixes-seed']);
  expect(report.findings[0].case.inputs.settings.length).toBeLessThanOrEqual(2);
});
