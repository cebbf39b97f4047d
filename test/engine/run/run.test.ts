import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { settingsOf } from '../../../src/commands/options.ts';
import { mergeReports } from '../../../src/engine/report/merge.ts';
import { Run } from '../../../src/engine/run/run.ts';
import { ReplayWriter } from '../../../src/store/write.ts';
import { scratchFolder } from '../../helpers/cli.ts';
import { CRASH, fakeSubject, fakeSuite, WRONG } from '../../helpers/fake-subject.ts';

function runOn(subject, options = {}, writer = undefined) {
  const settings = settingsOf({ seed: 1, runs: 400, maxVertices: 30, ...options }, { suite: fakeSuite });
  return new Run([subject], settings, { defects: [], replays: [], writer }).report();
}

const twoDefects = () =>
  fakeSubject(({ vertices, hasLoads, width }) => (hasLoads && width === 64 ? CRASH : vertices >= 6 && WRONG), [32, 64]);
const gist = ({ findings }) =>
  findings
    .map(({ clause, size, traits, targets, holdsOn }) => [clause, size.vertices, traits, targets, holdsOn])
    .sort();

test('two defects are two findings, each shrunk, placed and stored once', async () => {
  const store = scratchFolder();
  const report = await runOn(twoDefects(), {}, new ReplayWriter(store, 1, fakeSuite));
  expect(gist(report)).toEqual([
    ['first', 6, [], ['1.0/32', '1.0/64'], []],
    ['no-crash', 1, ['vertex loads'], ['1.0/64'], ['1.0/32']],
  ]);
  expect(readdirSync(store).sort()).toEqual(report.findings.map(({ seed }) => `${seed}.json`).sort());
  expect(report.findings.find(({ symptom }) => symptom === 'crash')).toMatchObject({
    facts: { signal: 'SIGSEGV', call: 'graphCheck' },
    observed: 'killed by SIGSEGV in SCOTCH_graphCheck',
  });
});

test('merged shards have the findings of one run', async () => {
  const shards = [1, 2, 3].map(async (index) => ({
    file: String(index),
    report: await runOn(twoDefects(), { shard: { index, count: 3 } }),
  }));
  expect(gist(mergeReports(await Promise.all(shards), fakeSuite))).toEqual(gist(await runOn(twoDefects())));
});

test('a failure that no fresh process repeats is flaky once, and a finding when it recurs', async () => {
  const failingAt = (...calls) => {
    const subject = fakeSubject(() => calls.includes(subject.seen.length) && WRONG);
    return runOn(subject);
  };
  expect(await failingAt(50)).toMatchObject({ findings: [{ status: 'flaky' }], results: [{ status: 'passed' }] });
  expect(await failingAt(50, 300)).toMatchObject({
    findings: [{ status: 'new', intermittent: { failures: 2, cases: 400 } }],
    results: [{ status: 'failed' }],
  });
});
