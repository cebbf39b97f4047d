import { expect, test } from 'vitest';
import { settingsOf } from '../../../src/commands/options.ts';
import { mergeReports } from '../../../src/engine/report/merge.ts';
import { Run } from '../../../src/engine/run/run.ts';
import { runBatch } from '../../../src/engine/search/run-batch.ts';
import { excuse } from '../../../src/property/index.ts';
import { bedOf, CRASH, fakeProperty, fakeSubject, fakeSuite, returned, WRONG } from '../../helpers/fake-subject.ts';

const skipping = (...clauses) => ({ ...returned(), unpromised: Object.fromEntries(clauses.map((one) => [one, 'no'])) });

function runOn(behave, widths = [32], options = {}) {
  const settings = settingsOf({ seed: 1, runs: 100, maxVertices: 12, ...options }, { suite: fakeSuite });
  return new Run([fakeSubject(behave, widths)], settings, { defects: [], replays: [] }).report();
}

test('a clause that every case skips is warned of, on the targets where that is so', async () => {
  const { warnings, results } = await runOn(({ width }) => width === 64 && skipping('second'), [32, 64]);
  expect(warnings).toEqual(['fake/zeros never judged second on 1.0/64: skipped or excused in every case.']);
  expect(results.map(({ status, neverJudged }) => [status, neverJudged])).toEqual([
    ['passed', undefined],
    ['passed', ['second']],
  ]);
});

test('clauses that only some cases skip are not, and their property counts as run', async () => {
  const report = await runOn(({ vertices }) => vertices > 3 && skipping('first', 'second'));
  expect(report).toMatchObject({ warnings: [], results: [{ status: 'passed' }] });
});

test('a property whose clauses are all skipped in every case is skipped', async () => {
  expect(await runOn(() => skipping('first', 'second'))).toMatchObject({ results: [{ status: 'skipped' }] });
});

test.for([
  ['excused in every case', () => WRONG, [false, true]],
  ['excused in some cases', ({ vertices }) => vertices > 3 && WRONG, [true, true]],
  ['not reached, after a crash', () => CRASH, [false, false]],
])('what counts as judged: %s', async ([, behave, judged]) => {
  const suite = { ...fakeSuite, triggers: { known: [excuse(fakeProperty, ['first'], () => true)] } };
  const cases = { property: fakeProperty.id, runSeed: 1, maxVertices: 12, from: 0, to: 100 };
  const batch = { ...cases, known: [['known']], patterns: [], deadline: Infinity };
  const { tally } = await runBatch(bedOf(fakeSubject(behave), suite), batch, 1);
  expect([0, 1].map((clause) => tally.hasJudged(0, clause))).toEqual(judged);
});

test('a merge warns only of what no shard has judged', async () => {
  const merged = async (...behaviours) => {
    const shards = behaviours.map(async (behave, at) => ({
      file: String(at),
      report: await runOn(behave, [32], { shard: { index: at + 1, count: 2 } }),
    }));
    return mergeReports(await Promise.all(shards), fakeSuite).warnings;
  };
  const skips = (clause) => () => skipping(clause);
  expect(await merged(skips('first'), skips('second'))).toEqual([]);
  expect(await merged(skips('first'), skips('first'))).toEqual([
    'fake/zeros never judged first on 1.0/32: skipped or excused in every case.',
  ]);
});
