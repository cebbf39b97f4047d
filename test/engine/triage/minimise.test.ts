import { expect, test } from 'vitest';
import { minimise } from '../../../src/engine/triage/minimise.ts';
import { tryFresh } from '../../../src/engine/trial.ts';
import { graphFromEdges } from '../../../src/model/graph/graph.ts';
import { touch, Waiver } from '../../../src/property/trigger.ts';
import { CRASH, fakeProperty, fakeSubject, returned, WRONG } from '../../helpers/fake-subject.ts';

const RING = graphFromEdges(
  40,
  Array.from({ length: 40 }, (_, at) => [at, (at + 1) % 40]),
);
const START = { graph: { ...RING, base: 1, vertexLoads: RING.neighbours.map(() => 7) }, seed: 12_345 };

async function minimised(behave, { triggers = [], ...task } = {}) {
  const subject = fakeSubject(behave);
  const { evidence } = await tryFresh(subject, { property: fakeProperty, inputs: START, target: 0, hangSeconds: 1 });
  const usual = { target: 0, timeout: 1, proveUpTo: 5, isOverdue: () => false, repeated: () => -1 };
  const shrunk = await minimise({
    ...usual,
    subject,
    start: evidence[0],
    waiver: new Waiver(fakeProperty, triggers),
    ...task,
  });
  const inputs = shrunk.end.evidence?.inputs;
  return { ...shrunk, subject, inputs, size: inputs && fakeProperty.input.size(inputs) };
}

test('it ends at the smallest failing case, and proves that no smaller graph fails', async () => {
  const { end, inputs, size } = await minimised(({ vertices, edges }) => vertices >= 4 && edges >= 2 && WRONG);
  expect([end.kind, size]).toEqual(['smallest', { vertices: 4, edges: 2 }]);
  expect(fakeProperty.input.traits(inputs)).toEqual([]);
  expect(inputs.seed).toBe(0);
});

test('it keeps the trait that the failure needs, and only that', async () => {
  const { inputs, size } = await minimised(({ hasLoads }) => hasLoads && CRASH);
  expect([fakeProperty.input.traits(inputs), size.vertices]).toEqual([['vertex loads'], 1]);
});

test('another failure on the way is set aside, and not followed', async () => {
  const { end, size, setAside } = await minimised(({ vertices }) => (vertices >= 10 ? WRONG : returned({ second: 1 })));
  expect([end.evidence.failure.clause, size.vertices]).toEqual(['first', 10]);
  expect(setAside.map(({ failure }) => failure.clause)).toEqual(['second']);
});

test('it never runs a case that a known defect avoids', async () => {
  const triggers = [touch(fakeProperty, ({ graph }) => graph.neighbours.length < 7)];
  const { size, subject } = await minimised(() => CRASH, { triggers });
  expect(size.vertices).toBe(7);
  expect(Math.min(...subject.seen.map(({ vertices }) => vertices))).toBe(7);
});

test('a case that only fails after an earlier failure in the same process is not the result', async () => {
  let isCorrupted = false;
  const { size } = await minimised(({ vertices, earlier }) => {
    isCorrupted = vertices >= 9 || (isCorrupted && earlier > 0);
    return isCorrupted && WRONG;
  });
  expect(size.vertices).toBe(9);
});

test('it stops when a case repeats an earlier finding, and when time is up', async () => {
  const repeated = ({ inputs }) => (inputs.graph.neighbours.length <= 10 ? 3 : -1);
  expect((await minimised(() => WRONG, { repeated })).end).toEqual({ kind: 'repeat', of: 3 });
  const late = await minimised(() => WRONG, { isOverdue: () => true });
  expect([late.end.kind, late.inputs]).toEqual(['unfinished', START]);
});
