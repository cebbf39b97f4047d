import { expect, test } from 'vitest';
import { settingsOf } from '../../../src/commands/options.ts';
import { compare } from '../../../src/engine/nightly/compare.ts';
import { History } from '../../../src/engine/nightly/history.ts';
import { Run } from '../../../src/engine/run/run.ts';
import { readStore } from '../../../src/store/read.ts';
import { ReplayWriter } from '../../../src/store/write.ts';
import { scratchFolder } from '../../helpers/cli.ts';
import { CRASH, fakeSubject, fakeSuite, WRONG } from '../../helpers/fake-subject.ts';

const sound = () => undefined;
const faulty = ({ vertices }) => vertices >= 3 && WRONG;

/** A feed whose releases 1.0, 2.0 and so on behave as given. `visit` tests one, and gives what that changes. */
function feedOf(...behaviours) {
  const store = scratchFolder();
  const settings = { ...settingsOf({ seed: 1, runs: 100, maxVertices: 9 }, { suite: fakeSuite }), store, lookBack: 8 };
  const releases = behaviours.map((_, at) => ({ name: `${at + 1}.0`, spec: `${at + 1}.0` }));
  const subjectOf = (release) => fakeSubject(behaviours[releases.indexOf(release)], [32], release.name);
  const state = { releases: {}, seen: [], unreported: [] };
  const history = new History(state, releases, settings, (release, _, use) => use([subjectOf(release)]));
  return async (number, edit = (report) => report) => {
    const release = releases[number - 1];
    const files = { ...readStore(store, fakeSuite), defects: [], writer: new ReplayWriter(store, 1, fakeSuite) };
    const report = await new Run([subjectOf(release)], settings, files).report();
    const changes = await compare(history, release, edit(report), settings);
    history.recordOf(release).tested = 'all';
    return changes;
  };
}

test('a defect is new once, then open, then fixed, and regressed when it comes back', async () => {
  const visit = feedOf(sound, faulty, faulty, sound, faulty);
  expect(await visit(1)).toEqual([]);
  expect(await visit(2)).toMatchObject([{ kind: 'new', since: '2.0', lastGood: '1.0' }]);
  expect(await visit(2)).toMatchObject([{ kind: 'open' }]);
  expect(await visit(3)).toMatchObject([{ kind: 'open', since: '2.0' }]);
  expect(await visit(4)).toMatchObject([{ kind: 'fixed', release: '4.0' }]);
  expect(await visit(4)).toEqual([]);
  expect(await visit(5)).toMatchObject([{ kind: 'regressed', since: '5.0', lastGood: '4.0' }]);
});

test('a new finding is traced back through releases that were never searched', async () => {
  expect(await feedOf(sound, faulty, faulty, faulty)(4)).toMatchObject([
    { kind: 'new', since: '2.0', lastGood: '1.0' },
  ]);
});

test('a release that cannot run the case has not fixed it', async () => {
  const visit = feedOf(faulty, () => ({ kind: 'unsupported', reason: 'no such routine' }));
  await visit(1);
  expect(await visit(2)).toEqual([]);
});

test('an open defect does not hide a second one', async () => {
  const visit = feedOf(faulty, (one) => (one.hasLoads ? CRASH : faulty(one)));
  await visit(1);
  expect((await visit(2)).map(({ kind }) => kind).sort()).toEqual(['new', 'open']);
});

test('a race without a replay is new once, whichever symptom heads it', async () => {
  const visit = feedOf(sound);
  const racing = (routine, clause, symptom) => (report) => {
    const race = {
      seed: `a-${routine}-${clause}`,
      status: 'new',
      needsHistory: true,
      intermittent: { failures: 2, cases: 99 },
    };
    return {
      ...report,
      findings: [{ ...race, property: 'a/b', routine, clause, symptom, targets: ['1.0/32'], holdsOn: [] }],
    };
  };
  expect(await visit(1, racing('SCOTCH_graphOrder', 'permutation', 'wrong'))).toMatchObject([{ kind: 'new' }]);
  expect(await visit(1, racing('SCOTCH_graphOrder', 'no-crash', 'crash'))).toMatchObject([{ kind: 'open' }]);
  expect(await visit(1, racing('SCOTCH_graphPart', 'no-crash', 'crash'))).toMatchObject([{ kind: 'new' }]);
});
