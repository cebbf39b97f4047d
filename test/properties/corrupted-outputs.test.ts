import { test as baseTest, expect } from 'vitest';
import { catalogue } from '../../properties/index.ts';
import { cName } from '../../src/model/routines/index.ts';
import { wrapperIn } from '../../src/model/wrapping.ts';
import { caseSeeds, drawCase } from '../../src/property/cases.ts';
import { judge } from '../../src/property/judge.ts';
import { waiverFor } from '../../src/property/suite.ts';
import suite from '../../src/suite.ts';
import { clausesWithFacts } from '../helpers/clauses.ts';
import { LIBRARY_DEFECTS } from '../helpers/defects.ts';
import { withSession } from '../helpers/session.ts';

// Real outputs of small cases, corrupted one at a time. Each clause must reject some of them, and throw on none.

const MOST_CASES = 400;
/** Scotch refuses every partial list of nodes, and crashes on a mesh file with labels. These have tests of their own. */
const TESTED_ELSEWHERE = ['mesh/ordering-forms listed-first', 'files/mesh labels'];

const test = withSession(baseTest);

// The audits read lists of names, and have tests of their own.
const sequential = catalogue.filter(
  ({ id, isDistributed }) => !/^abi\/|^fortran\/(header|exports)/.test(id) && !isDistributed,
);

test.for(sequential.filter(({ inC }) => !inC))('each clause of $id can fail', async (property, { session, skip }) => {
  const unbroken = new Set(property.clauses.map(([name]) => name));
  // Few calls succeed once an allocation has failed, so the outputs are those of a call in which none does.
  const waiver = waiverFor(suite, property.basedOn ?? property, LIBRARY_DEFECTS);
  const seedOf = caseSeeds(property, 1);
  for (let index = 0; index < MOST_CASES && unbroken.size > 0; index++) {
    const inputs = drawCase(property, { caseSeed: seedOf(index), maxVertices: index % 4 === 3 ? 40 : 8 });
    if (waiver.touches(inputs)) continue;
    const program = property.program(inputs).map(({ failingAllocation: _, ...call }) => call);
    const observation = await session.execute(program, 1, 5);
    // Scotch 6 has no contexts. Their clauses also have tests that need no library.
    if (property.id.startsWith('context/') && observation.reason?.includes('does not export')) skip(observation.reason);
    if (observation.kind !== 'returned' || observation.failed) continue;
    for (const values of corrupted(observation.values, program)) {
      const failures = judge(property, inputs, { ...observation, values });
      for (const clause of clausesWithFacts(failures)) unbroken.delete(clause);
    }
  }
  expect([...unbroken].filter((clause) => !TESTED_ELSEWHERE.includes(`${property.id} ${clause}`))).toEqual([]);
});

test.for(sequential.filter(({ inC }) => inC))(
  'each wrapper of $id can differ from C',
  async (property, { session }) => {
    const pending = new Set(property.wrappers);
    const seedOf = caseSeeds(property, 1);
    for (let index = 0; index < MOST_CASES && pending.size > 0; index++) {
      const inputs = drawCase(property, { caseSeed: seedOf(index), maxVertices: 8 });
      const program = property.program(inputs);
      if (!pending.has(wrapperIn(program))) continue;
      const observation = await session.execute(program, 1, 5);
      if (observation.kind === 'unsupported' && observation.reason.includes('does not export'))
        pending.delete(wrapperIn(program));
      if (!observation.direct && !observation.routine?.startsWith('fortran:')) continue;
      const seen = observation.direct ? [observation.values, ...corrupted(observation.values, program)] : [{}];
      const blames = (values) =>
        judge(property, inputs, { ...observation, values }).some(
          ({ routine }) => routine === cName(wrapperIn(program)),
        );
      if (seen.some(blames)) pending.delete(wrapperIn(program));
    }
    expect([...pending]).toEqual([]);
  },
);

function* corrupted(values, program) {
  for (const [name, value] of Object.entries(values)) {
    // A program that stopped early lacks its later outputs, so the result that stopped it is left unchanged.
    const goesOn = program.find(({ result }) => result === name)?.stopUnless;
    for (const other of variantsOf(value)) if (other !== goesOn) yield { ...values, [name]: other };
  }
  if (program.some(({ stopUnless }) => stopUnless !== undefined)) return;
  yield Object.fromEntries(
    Object.entries(values).map(([name, value]) => [name, typeof value === 'number' ? 0 : value]),
  );
}

function variantsOf(value) {
  if (typeof value === 'number') return [value + 1, value - 1, 0, -1, 1000];
  if (typeof value === 'string')
    return ['', value.replace(/\d+(?=\D*$)/, '77'), value.replace(/\d+/g, '1'), `x${value}`];
  if (value === null || value.length === 0) return [];
  const cells = [...new Set([0, value.length >> 1, value.length - 1])];
  return [
    value.toReversed(),
    value.map(() => value[0]),
    value.map((cell) => cell + 1),
    ...cells.flatMap((at) => [value[at] + 1, value[at] - 1, -1, 1000].map((cell) => value.with(at, cell))),
  ];
}
