import { existsSync } from 'node:fs';
import { test as baseTest, expect } from 'vitest';
import { coloringAllocations, induceAllocations, loadAllocations } from '../../properties/allocation/graphs.ts';
import { allocationProperties } from '../../properties/allocation/index.ts';
import { partitionAllocations } from '../../properties/allocation/mapping.ts';
import { endingSweep } from '../../src/engine/search/sweep-end.ts';
import { trialOf } from '../../src/engine/trial.ts';
import { call } from '../../src/model/program.ts';
import { caseDraws, caseSeeds, drawCase } from '../../src/property/cases.ts';
import { waiverFor } from '../../src/property/suite.ts';
import { toWire } from '../../src/subjects/binding/to-wire.ts';
import { CASE_MARK, firstErrorOfCase } from '../../src/subjects/common/first-error.ts';
import { withFailingAllocation } from '../../src/subjects/library/ffi/failing-allocation.ts';
import suite from '../../src/suite.ts';
import { systemFolders } from '../../src/targets/prebuilt/folders.ts';
import { brokenClauses } from '../helpers/clauses.ts';
import { LIBRARY_DEFECTS } from '../helpers/defects.ts';
import { withSession } from '../helpers/session.ts';

const test = withSession(baseTest);

const PAIR = { base: 0, neighbours: [[1], [0]] };
const PLAIN = { kind: 'built', flags: [], imbalance: 0.05 };
const bisection = { allocation: 1, graph: PAIR, partCount: 2, strategy: PLAIN, seed: 0 };

test.for(allocationProperties)('$id counts up from 1 in each sweep, and changes nothing else', (property) => {
  const drawOf = caseDraws(property, 1, { maxVertices: 400 });
  let index = 0;
  const shared = [...property.sweeps.round, property.sweeps.round[0]].map(({ cases }) => {
    const sweep = Array.from({ length: cases }, () => drawCase(property, drawOf(index++)));
    expect(sweep.map(({ allocation }) => allocation)).toEqual(sweep.map((_, at) => at + 1));
    expect(sweep.at(-1)).toEqual({ ...sweep[0], allocation: cases });
    return sweep[0];
  });
  expect(new Set(shared.map(({ seed }) => seed)).size).toBe(shared.length);
  expect(drawCase(property, drawOf(0))).toEqual(shared[0]);
  expect(property.program(shared[0]).filter(({ failingAllocation }) => failingAllocation === 1)).toHaveLength(1);
});

test('outside a sweep the allocation is drawn, and is mostly an early one', () => {
  const seedOf = caseSeeds(partitionAllocations, 1);
  const drawn = Array.from(
    { length: 200 },
    (_, at) => drawCase(partitionAllocations, { caseSeed: seedOf(at), maxVertices: 8 }).allocation,
  );
  expect(new Set(drawn).size).toBeGreaterThan(30);
  expect(drawn.filter((nth) => nth <= 30).length).toBeGreaterThan(120);
});

test('the outputs of a success are judged, and those of an error are not', () => {
  expect(brokenClauses(partitionAllocations, bisection, { status: 0, parts: [0, 1] })).toEqual([]);
  expect(brokenClauses(partitionAllocations, bisection, { status: 0, parts: [0, 7] })).toEqual(['part-range']);
  expect(brokenClauses(partitionAllocations, bisection, { status: 1, parts: [0, 7] })).toEqual([]);
});

/** The status of each case of a sweep, or its kind if it has none. */
async function statuses(session, property, inputs, cases: number, target = 0) {
  const seen = [];
  for (let allocation = 1; allocation <= cases; allocation++) {
    const observation = await session.execute(property.program({ seed: 0, ...inputs, allocation }), target, 5);
    seen.push(observation.values?.status ?? observation.kind);
  }
  return seen;
}

test.for([0, 1])(
  'each allocation fails in turn, and a case past the last is not judged (%i)',
  async (at, { session }) => {
    // The coloring does without the first, which is for threads.
    expect(await statuses(session, coloringAllocations, { graph: PAIR }, 5, at)).toEqual([
      0,
      1,
      1,
      'unsupported',
      'unsupported',
    ]);
    expect(await statuses(session, coloringAllocations, { graph: PAIR }, 2, at)).toEqual([0, 1]);
  },
);

test("the buffer that the C library allocates for Scotch's stream is not counted", async ({ session }) => {
  const inputs = { graph: PAIR, use: 'kept', base: -1, discard: [], variants: [], flagDigit: 1 };
  const program = (allocation) => loadAllocations.program({ seed: 0, ...inputs, allocation });
  expect(await session.execute(program(3), 0, 5)).toMatchObject({ kind: 'unsupported', byDesign: true });
  expect(await session.execute(program(1), 0, 5)).toMatchObject({
    values: { status: 1 },
    messages: [expect.stringContaining('graphLoad: out of memory')],
  });
});

test('a realloc that cuts a block down does not fail', async ({ session }) => {
  const inputs = { graph: { ...PAIR, marks: { kept: [1, 1] } }, use: 'kept', selection: 'list' };
  expect(await statuses(session, induceAllocations, inputs, 3)).toEqual([1, 1, 'unsupported']);
});

test('what is left of the count fails nothing in a later call', async ({ session }) => {
  const coloring = coloringAllocations.program({ seed: 0, graph: PAIR, allocation: 5 });
  const program = [...coloring, call('graphColor', { flags: 0 })];
  expect(await session.execute(program, 0, 5)).toMatchObject({ kind: 'unsupported', byDesign: true });
});

test('a library whose allocations cannot be reached is skipped with a reason, and so is a binding', () => {
  const program = partitionAllocations.program(bisection);
  const path = systemFolders()
    .map((folder) => `${folder}/libutil.so.1`)
    .find(existsSync);
  const skip = withFailingAllocation(program, program.at(-1), { files: { path } }, expect.unreachable);
  expect(skip).toEqual({ kind: 'unsupported', reason: expect.stringContaining('does not call malloc') });
  const hello = { routines: program.map(({ routine }) => routine), features: [], width: 32 };
  expect(toWire(program, hello)).toEqual({ kind: 'unsupported', reason: expect.stringContaining('not a binding') });
});

test("a death has the first error of its own case, and not an earlier case's", () => {
  const earlier = [CASE_MARK, 'ERROR: earlier'];
  expect(firstErrorOfCase([...earlier, CASE_MARK, 'ERROR: own', 'ERROR: later'])).toEqual({ firstError: 'own' });
  expect(firstErrorOfCase([...earlier, CASE_MARK, '==1==ERROR: AddressSanitizer: SEGV'])).toEqual({});
  expect(firstErrorOfCase(['ERROR: unmarked'])).toEqual({});
});

test('a case that makes the worker throw has its first error too', async ({ session }) => {
  const coloring = coloringAllocations.program({ seed: 0, graph: PAIR, allocation: 2 });
  await session.execute(coloring, 0, 5);
  const throwing = [...coloring.map(({ stopUnless, ...rest }) => rest), call('randomSeed', { seed: 'text' })];
  expect(await session.execute(throwing, 0, 5)).toMatchObject({
    thrown: expect.any(String),
    firstError: expect.stringContaining('out of memory'),
  });
});

function crashOf(inputs, site: string, firstError?: string) {
  const death = { kind: 'crashed', routine: 'graphPart', signal: 'SIGSEGV', frames: [{ function: site }], firstError };
  return trialOf(partitionAllocations, inputs, death).evidence[0];
}

test('a known defect needs both its error and its site', () => {
  const isKnown = (site, firstError) => {
    const { observation, failure } = crashOf(bisection, site, firstError);
    const waiver = waiverFor(suite, partitionAllocations, LIBRARY_DEFECTS);
    return waiver.unexplained(bisection, observation, [failure]).length === 0;
  };
  expect(isKnown('kgraphCost', 'bgraphInit: out of memory')).toBe(true);
  expect(isKnown('kgraphCost', undefined)).toBe(false);
  expect(isKnown('bgraphInit', 'bgraphInit: out of memory')).toBe(false);
});

test('only a defect that needs no failing allocation ends a sweep', () => {
  const loose = { ...bisection, strategy: { ...PLAIN, flags: ['BALANCE'], imbalance: 1 } };
  const ending = (...death) => endingSweep({ suite }, LIBRARY_DEFECTS, crashOf(loose, ...death));
  expect(ending('kgraphMapFm')).toEqual(['map-refiner-restarts']);
  expect(ending('kgraphMapFm', 'kgraphMapFm: out of memory')).toEqual([]);
  expect(ending('kgraphCost')).toEqual([]);
});
