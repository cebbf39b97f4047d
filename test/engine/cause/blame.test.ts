import { expect, test } from 'vitest';
import { blamedOn } from '../../../src/engine/cause/blame.ts';
import { findingOf } from '../../../src/engine/findings.ts';
import { trialOf } from '../../../src/engine/trial.ts';
import { excuse, graphFromEdges } from '../../../src/property/index.ts';
import { CRASH, fakeProperty, fakeSubject, fakeSuite, returned, WRONG } from '../../helpers/fake-subject.ts';

const inputs = { graph: graphFromEdges(2, [[0, 1]]), seed: 0 };
const suite = { ...fakeSuite, triggers: { known: [excuse(fakeProperty, ['first'], () => true)] } };
const raisedIn = (routine) => ({ ...returned(), failed: { routine, status: 1, raised: 'ValueError' } });

/** The blame, where the binding gives one observation for every seed and its library another. */
async function blameOf(seen, direct, distinctFrom = []) {
  const subject = { ...fakeSubject(() => seen), binding: { library: fakeSubject(() => direct), canSeed: true } };
  const finding = findingOf(trialOf(fakeProperty, inputs, seen).evidence[0], 'seed', subject.targets[0]);
  return (await blamedOn(subject, { ...finding, distinctFrom }, { suite, timeout: 1 })).blame;
}

test("an exception is owed to the library's crash in the same call, and not in a later one", async () => {
  expect(await blameOf(raisedIn('graphCheck'), CRASH)).toBe('library');
  expect(await blameOf(raisedIn('graphBuild'), CRASH)).toBe('binding');
});

test("a wrong answer is owed to the library's, unless that is a known defect which the finding is not", async () => {
  expect(await blameOf(WRONG, WRONG)).toBe('library');
  expect(await blameOf(WRONG, WRONG, ['known'])).toBe('binding');
});
