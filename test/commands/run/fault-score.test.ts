import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { catalogue } from '../../../properties/index.ts';
import { ROOT, readCatalog } from '../../../scripts/faults/catalog.ts';
import { outcomeOf, scoreOf } from '../../../scripts/faults/score.ts';

const { faults } = readCatalog();
const fault = faults.find(({ name }) => name === 'coloring/spins');
const finding = (more) => ({
  ...{ status: 'new', property: 'coloring/valid', clause: 'terminates', routine: 'SCOTCH_graphColor', symptom: 'hang' },
  ...{ size: { vertices: 4, edges: 3 }, caseNumber: 6, related: [], ...more },
});

test('only a new finding with the routine and the symptom of a fault catches it', () => {
  expect(outcomeOf(fault, [finding()]).caught).toMatchObject({ cases: 7, size: { vertices: 4, edges: 3 } });
  for (const change of [
    { status: 'known' },
    { status: 'flaky' },
    { symptom: 'wrong' },
    { routine: 'SCOTCH_graphPart' },
  ])
    expect(outcomeOf(fault, [finding(change)]).caught).toBeUndefined();
});

test('misses and false alarms each lower the score', () => {
  const outcomes = [
    outcomeOf(fault, [finding()]),
    outcomeOf(fault, [finding({ routine: 'SCOTCH_graphPart' })]),
    outcomeOf(undefined, [finding(), finding({ status: 'known' })]),
  ];
  expect(scoreOf(outcomes)).toEqual({ faults: 2, caught: 1, falseAlarms: 2, precision: 1 / 3, recall: 0.5, f1: 0.4 });
});

test('the catalog has a fault for each family', () => {
  expect(new Set(faults.map(({ family }) => family))).toEqual(new Set(catalogue.map(({ id }) => id.split('/')[0])));
});

test('the scorer imports nothing of the harness, and the harness never names the catalog', () => {
  const filesWith = (pattern, ...folders) =>
    folders
      .flatMap((folder) => readdirSync(join(ROOT, folder), { recursive: true }).map((file) => join(ROOT, folder, file)))
      .filter((file) => file.endsWith('.ts') && pattern.test(readFileSync(file, 'utf8')));
  expect(filesWith(/from '\.\.\//, 'scripts/faults')).toEqual([]);
  expect(filesWith(/\/faults\b|'faults'/, 'src', 'properties', 'replays')).toEqual([]);
});
