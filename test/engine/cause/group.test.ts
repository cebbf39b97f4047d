import { expect, test } from 'vitest';
import { groupFindings } from '../../../src/engine/cause/group.ts';
import { haveOneCause } from '../../../src/engine/cause/one-cause.ts';

const HANG = { clause: 'terminates', symptom: 'hang' };
const LOADED = { traits: ['vertex loads'] };
const RATE = { failures: 2, cases: 900 };
const ofSize = (vertices) => ({ size: { vertices, edges: 0 } });
const stoppedAt = (line, sanitizer = 'heap-buffer-overflow') => ({
  facts: { sanitizer, frames: [{ function: 'graphCheck', file: 'graph.c', line }] },
});
const recursionOf = (name) => ({ facts: { isRecursion: true, frames: [{ function: name }] } });
const deadlockAt = (name, call = 'dgraphCheck') => ({
  ...HANG,
  facts: { call, rank: 0, seconds: 5, frames: [{ function: name }] },
});

let made = 0;

/** A crash of graphPart on one vertex. No two have the same seed or case. */
function finding(...changes) {
  const failure = { property: 'a/b', routine: 'SCOTCH_graphPart', clause: 'no-crash', symptom: 'crash', traits: [] };
  const rest = { status: 'new', shrunk: true, targets: ['32'], holdsOn: [], related: [], ...ofSize(1) };
  return Object.assign({ seed: `a-${++made}`, case: { inputs: { made } }, ...failure, ...rest }, ...changes);
}

test.for([
  ['the same failure at about the same size', {}, ofSize(20)],
  ['the same case, whatever it breaks', { case: { inputs: {} } }, { case: { inputs: {} }, ...HANG }],
  ['the same trait, whatever it breaks', LOADED, { ...LOADED, ...HANG }],
  ['variants of one routine that fail alike', {}, { routine: 'SCOTCH_graphRepart' }],
  ['one line under a sanitizer', stoppedAt(7), { ...stoppedAt(7), routine: 'SCOTCH_graphOrder', ...LOADED }],
  ['a deadlock, seen from two ranks', deadlockAt('f'), { ...deadlockAt('g'), ...LOADED }],
  ['two races in one routine', { intermittent: RATE }, { intermittent: RATE, ...HANG, shrunk: false }],
  ['flaky failures of one kind', { status: 'flaky', shrunk: false }, { status: 'flaky', shrunk: false }],
])('one cause: %s', ([, one, other]) => {
  expect(haveOneCause(finding(one), finding(other))).toBe(true);
  expect(haveOneCause(finding(other), finding(one))).toBe(true);
});

test.for([
  ['another routine', {}, { routine: 'SCOTCH_graphPartOvl' }],
  ['another trait', {}, LOADED],
  ['another clause, with no trait', {}, HANG],
  ['a much larger case', {}, ofSize(33)],
  ['a leak beside a crash', LOADED, { ...LOADED, clause: 'all-freed', symptom: 'leak' }],
  ['a variant at another size', {}, { routine: 'SCOTCH_graphRepart', ...ofSize(2) }],
  ['a variant with another trait', {}, { routine: 'SCOTCH_graphRepart', ...LOADED }],
  ['a variant with another symptom', {}, { routine: 'SCOTCH_graphRepart', ...HANG }],
  ['another line under a sanitizer', stoppedAt(7), stoppedAt(8)],
  ['endless recursions of two functions', recursionOf('f'), { ...recursionOf('g'), ...LOADED }],
  ['deadlocks of two routines', deadlockAt('f'), { ...deadlockAt('f', 'dgraphBand'), ...LOADED }],
  ['a known defect beside a new finding', {}, { status: 'known' }],
  ['a defect that has come back', {}, { defect: { name: 'old' } }],
  ['an unshrunk case', {}, { shrunk: false }],
  ['a case that cannot be read', {}, { traits: undefined }],
  ["a binding's fault beside its library's", { blame: 'library' }, { blame: 'binding' }],
])('two causes: %s', ([, one, other]) => {
  expect(haveOneCause(finding(one), finding(other))).toBe(false);
  expect(haveOneCause(finding(other), finding(one))).toBe(false);
});

test('no sentence decides a cause', () => {
  const said = (line) => ({ observed: `stopped by a sanitizer (overflow in graphCheck, graph.c:${line})` });
  expect(haveOneCause(finding(said(7)), finding(said(8)))).toBe(true);
  expect(haveOneCause(finding(said(7)), finding(said(7), LOADED))).toBe(false);
});

test('the smallest case heads a group, which keeps every target and kind of failure', () => {
  const small = finding(LOADED, HANG, { targets: ['64'] });
  const apart = finding({ routine: 'SCOTCH_graphOrder' });
  expect(groupFindings([finding(LOADED, ofSize(5)), apart, small, finding(LOADED, ofSize(3))])).toMatchObject([
    { seed: small.seed, targets: ['32', '64'], related: [{ clause: 'no-crash', size: { vertices: 5 } }] },
    { seed: apart.seed, related: [] },
  ]);
});

test('a pass on another target counts only for the very same case', () => {
  const same = { case: { inputs: {} } };
  expect(groupFindings([finding(same), finding(same, { holdsOn: ['64'] })])).toMatchObject([{ holdsOn: ['64'] }]);
  expect(groupFindings([finding(), finding({ holdsOn: ['64'] })])).toMatchObject([{ holdsOn: [] }]);
});

test('the sightings of a flaky failure add up', () => {
  const flaky = (sightings) => finding({ status: 'flaky', shrunk: false, sightings });
  expect(groupFindings([flaky(1), flaky(2)])).toMatchObject([{ sightings: 3 }]);
});

test('a failure in the use of a graph is listed under the finding of the routine that used it', () => {
  const secondary = finding({ routine: 'SCOTCH_graphCoarsen', shownIn: 'graphPart' });
  expect(groupFindings([secondary, finding()])).toMatchObject([
    { routine: 'SCOTCH_graphPart', related: [{ routine: 'SCOTCH_graphCoarsen' }] },
  ]);
  expect(groupFindings([secondary, finding({ traits: ['STRATQUALITY'] })])).toHaveLength(2);
  expect(groupFindings([secondary, finding(HANG)])).toHaveLength(2);
});

const crashAt = (name, line, more = {}) => ({ facts: { frames: [{ function: name, file: 'a.c', line }], ...more } });
const refusedWith = (firstError) => ({ clause: 'succeeds', symptom: 'error', facts: { firstError } });
const ELSEWHERE = { routine: 'SCOTCH_graphOrder', property: 'c/d', shrunk: false, ...LOADED };

test.for([
  ['one line, whatever the cases', 1, [[crashAt('f', 7)], [crashAt('f', 7), ELSEWHERE]]],
  ['two functions, however alike the cases', 2, [[crashAt('f', 7)], [crashAt('g', 7)]]],
  ['two lines of a function, with other traits', 2, [[crashAt('f', 7)], [crashAt('f', 9), LOADED]]],
  [
    'three lines of a function',
    2,
    [[crashAt('f', 7)], [crashAt('g', 1)], [crashAt('f', 9), LOADED], [crashAt('f', 11), ELSEWHERE]],
  ],
  [
    'a hang, wherever it is stopped',
    1,
    [
      [HANG, crashAt('f', 7, { seconds: 5 })],
      [HANG, crashAt('f', 9, { seconds: 5 }), ELSEWHERE],
    ],
  ],
  ['one error of Scotch', 1, [[refusedWith('f: out of memory (2)')], [refusedWith('f: out of memory (2)'), ELSEWHERE]]],
  ['two errors of one function', 2, [[refusedWith('f: bad input (1)')], [refusedWith('f: bad input (2)'), ELSEWHERE]]],
  [
    'two bad writes that end in one call of free',
    2,
    ['g', 'h'].map((name) => [crashAt('f', 7, { inAllocator: true }), { badAccess: crashAt(name, 3).facts }]),
  ],
])('by site, %s: %i', ([, expected, changes]) => {
  const findings = changes.map((ofOne) => finding(...ofOne));
  expect(groupFindings(findings)).toHaveLength(expected);
  expect(groupFindings(findings.toReversed())).toHaveLength(expected);
});
