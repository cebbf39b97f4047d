import { expect, test } from 'vitest';
import { runBatch } from '../../../src/engine/search/run-batch.ts';
import { noCounts } from '../../../src/engine/search/tally.ts';
import { excuse, touch } from '../../../src/property/index.ts';
import { bedOf, CRASH, fakeProperty, fakeSubject, fakeSuite, returned, WRONG } from '../../helpers/fake-subject.ts';

const BATCH = {
  property: fakeProperty.id,
  runSeed: 1,
  maxVertices: 12,
  from: 0,
  to: 200,
  patterns: [],
  deadline: Infinity,
};
const isLarge = ({ graph }) => graph.neighbours.length > 8;
const SUITE = {
  ...fakeSuite,
  triggers: { touching: [touch(fakeProperty, isLarge)], excused: [excuse(fakeProperty, ['first'], isLarge)] },
};

async function search(subject, batch = {}) {
  const known = subject.targets.map(() => []);
  const end = await runBatch(bedOf(subject, SUITE), { ...BATCH, known, ...batch }, 1);
  const counts = subject.targets.map(() => noCounts());
  end.tally.addTo(counts);
  return { ...end, counts };
}

test('each case runs on every target in turn, and a clean process is given back as clean', async () => {
  const subject = fakeSubject(() => undefined, [32, 64]);
  const { suspect, counts } = await search(subject);
  expect(suspect).toBeUndefined();
  expect(counts).toEqual([0, 1].map(() => ({ ...noCounts(), cases: 100, executed: 100 })));
  const seedsOn = (wanted) => subject.seen.filter(({ width }) => width === wanted).map(({ seed }) => seed);
  expect(seedsOn(64)).toEqual(seedsOn(32));
  expect(new Set(seedsOn(32)).size).toBe(100);
  expect(subject.givenBack).toEqual(['clean']);
});

test.for([WRONG, CRASH])('the loop stops at the first failure (%#)', async (observation) => {
  const subject = fakeSubject(({ vertices }) => vertices > 8 && observation);
  const { suspect, tally, tainted } = await search(subject);
  expect(suspect).toBe(observation);
  expect(subject.seen.findIndex(({ vertices }) => vertices > 8)).toBe(subject.seen.length - 1);
  expect(tally.position).toBe(subject.seen.length - 1);
  expect([tainted, subject.givenBack]).toEqual([false, ['failed']]);
});

test('the cases that a known defect touches run apart, in a process that is not used again', async () => {
  const known = [['touching'], []];
  const subject = fakeSubject(() => undefined, [32, 64]);
  const { counts, tally } = await search(subject, { known });
  const large = subject.seen.filter(({ vertices }) => vertices > 8);
  expect(new Set(large.map(({ width }) => width))).toEqual(new Set([64]));
  expect(counts[0]).toEqual({ ...noCounts(), cases: 100 - large.length, executed: 100 - large.length });

  const touched = { known, touched: tally.apart, to: tally.apart.length };
  const apart = fakeSubject(() => undefined, [32, 64]);
  await search(apart, touched);
  expect(apart.seen.map(({ width, seed }) => [width, seed])).toEqual(large.map(({ seed }) => [32, seed]));
  expect(apart.givenBack).toEqual(['tainted']);

  const rationed = await search(apart, { ...touched, rationed: [{ defects: ['touching'], most: 2 }] });
  expect(rationed.counts[0]).toEqual({
    cases: large.length,
    executed: large.length - 2,
    excluded: 2,
    avoided: 2,
    excused: 0,
  });
});

test('an excused clause does not stop the loop, and does not hide another clause', async () => {
  const known = [['excused']];
  const excused = await search(
    fakeSubject(({ vertices }) => vertices > 8 && WRONG),
    { known },
  );
  expect(excused.suspect).toBeUndefined();
  expect(excused.counts[0].excused).toBeGreaterThan(0);
  const both = returned({ first: 1, second: 1 });
  expect(
    (
      await search(
        fakeSubject(({ vertices }) => vertices > 8 && both),
        { known },
      )
    ).suspect,
  ).toBe(both);
});

test('a repeat is passed over and taints the process, but a case with another trait is a suspect', async () => {
  const pattern = {
    ...{ signatures: ['SCOTCH_graphCheck first wrong'], traits: ['vertex loads'], targets: [0], cost: 0 },
    ...{ minVertices: 1, maxVertices: Infinity },
  };
  const others = ['edge loads', 'gapped arrays', 'arcs stored backwards', 'shuffled neighbours', 'vertex loads'];
  const subject = fakeSubject(({ hasLoads, base }) => hasLoads && base === 0 && WRONG);
  const repeats = await search(subject, { patterns: [{ ...pattern, seenTraits: others }] });
  expect([repeats.suspect, repeats.tainted, subject.givenBack]).toEqual([undefined, true, ['tainted']]);
  const withBase = fakeSubject(({ hasLoads }) => hasLoads && WRONG);
  expect((await search(withBase, { patterns: [{ ...pattern, seenTraits: others }] })).suspect).toBe(WRONG);
  expect(withBase.seen.at(-1).base).toBe(1);
});

test('a case that cannot run is not counted as executed, and its reason is kept', async () => {
  const unsupported = { kind: 'unsupported', reason: 'no such routine' };
  expect(await search(fakeSubject(() => unsupported))).toMatchObject({
    unsupported,
    counts: [{ cases: 200, executed: 0 }],
  });
});

test('after the deadline, the first case still runs on every target', async () => {
  const { counts } = await search(
    fakeSubject(() => undefined, [32, 64]),
    { deadline: 0 },
  );
  expect(counts.map(({ executed }) => executed)).toEqual([1, 1]);
});
