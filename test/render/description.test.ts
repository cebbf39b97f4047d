import { expect, test } from 'vitest';
import { catalogue } from '../../properties/index.ts';
import { caseSeeds, drawCase } from '../../src/property/cases.ts';
import { NO_COLORS } from '../../src/render/style.ts';
import { runText } from '../../src/render/text/run.ts';
import { readableJson } from '../../src/support/json.ts';
import { cli } from '../helpers/cli.ts';
import { reportOf } from './samples.ts';

const describe = (id, inputs) =>
  catalogue.find((property) => property.id === id).input.describe({ seed: 0, ...inputs });
const graph = { base: 0, neighbours: [[], [], []] };
const strategy = { kind: 'default' };

test('a case shows the arrays that Scotch gets, and no input that it does not use', () => {
  const marked = { ...graph, marks: { fixed: [0, 0, 1], old: [0, 2, 1], costs: [7, 8, 9] } };
  const inputs = { graph: marked, partCount: 2, ratio: 0.5, withCosts: false, strategy };
  const lines = (id, more) => describe(id, { ...inputs, ...more }).slice(2, -1);
  expect(lines('partition/corners', { routine: 'graphPartFixed' })).toEqual([
    'part count  2',
    'routine     graphPartFixed',
    'strategy    the default',
    'fixed       -1 -1 0',
  ]);
  expect(lines('partition/repartition', { withFixed: false, withNew: true, withCosts: true })).toEqual([
    'part count  2',
    'ratio       0.5',
    'strategy    the default',
    'old         -1 1 0',
    'costs       7 8 9',
  ]);
  expect(describe('graph/accessors', { graph, absent: 'null', unwanted: [] }).slice(2)).toEqual(['Scotch seed 0']);
  expect(describe('mapping/domains', { architecture: { kind: 'archCmplt', numbers: [2] }, turns: 0 })).toHaveLength(2);
});

// A wrapper's case is described as that of its C routine, after one line more.
const inC = catalogue.filter((property) => !property.inC);

test('every row of numbers under a label is an argument of some call', () => {
  for (const property of inC) {
    for (let index = 0; index < 12; index++) {
      const inputs = drawCase(property, { caseSeed: caseSeeds(property, 1)(index), maxVertices: 5 });
      const passed = property
        .program(inputs)
        .flatMap(({ args }) => Object.values(args).map((one) => `${one?.initial ?? one}`));
      const lines = property.input.describe(inputs);
      expect(lines.join('\n')).not.toMatch(
        /^ {12}(marks|fixed|old|costs?|listed|kept|mated|rank|parts?|seed|destination) \d+( \d+)*$/m,
      );
      for (const line of lines) {
        const cells = /^[a-z][a-z ]*? +(-?\d+(?: -?\d+)+)$/.exec(line)?.[1];
        if (cells && !/^(architecture|turns)/.test(line))
          expect(passed, `${property.id}: ${line}`).toContain(`${cells.split(' ').map(Number)}`);
      }
    }
  }
});

test('an integer past 2^53 is printed with the digits that Scotch gets', () => {
  const seen = new Set();
  for (const property of inC) {
    for (let index = 0; index < 60; index++) {
      const inputs = drawCase(property, { caseSeed: caseSeeds(property, 1)(index), maxVertices: 5 });
      const text = [...property.input.describe(inputs), readableJson(inputs)].join('\n');
      // What stands in quotes goes to Scotch as text.
      for (const digits of text.replace(/"(?:[^"\\]|\\.)*"/g, '').match(/(?<![\d.])\d{16,}/g) ?? []) {
        expect(digits, property.id).toBe(String(BigInt(Number(digits))));
        if (digits !== String(Number(digits))) seen.add(digits);
      }
    }
  }
  expect(seen.size).toBeGreaterThan(0);
});

test('the table counts the cases that ran, and none in a skipped row', () => {
  const row = { target: 'one', cases: 60, executed: 3, excluded: 2, seconds: 0 };
  const results = [
    { ...row, property: 'a/ran', status: 'passed' },
    { ...row, property: 'a/skipped', status: 'skipped', executed: 0, reason: 'why' },
  ];
  const text = runText(reportOf([], { results }), { colors: NO_COLORS, replay: undefined, verbose: true });
  expect(text).toMatch(/a\/ran +one +passed +3 +2\n +a\/skipped +one +skipped +why\n/);
});

test('a second --strategy is refused, not dropped', async () => {
  const { exitCode, stderr } = await cli(['--strategy', 's', '--strategy', 'g']);
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining('already given as s')]);
});

test('of two stores the last counts, and the first is named as unused', async () => {
  const { exitCode, stderr } = await cli([
    'replay',
    'color-same-round',
    '--emit',
    'grf',
    '--store',
    'a',
    '--store',
    'b',
  ]);
  expect([exitCode, stderr]).toEqual([0, 'warning: --store a is not used, since b is given after it.']);
});
