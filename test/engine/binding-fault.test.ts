import { expect, test } from 'vitest';
import { groupFindings } from '../../src/engine/cause/group.ts';
import { gridFinding } from '../render/samples.ts';

let made = 0;
const fault = (routine, traits = [], changes = {}) =>
  gridFinding(2, {
    seed: `bin-${++made}`,
    property: `property/${made}`,
    routine: `SCOTCH_${routine}`,
    called: ['SCOTCH_graphBuild', `SCOTCH_${routine}`],
    blame: 'binding',
    shrunk: true,
    traits,
    ...changes,
  });
const routinesOf = (...findings) => groupFindings(findings).map(({ routine }) => routine.slice('SCOTCH_'.length));

test('faults of a binding in unrelated routines stay apart', () => {
  expect(routinesOf(fault('graphOrder'), fault('graphColor'), fault('graphPart', ['edge loads']))).toHaveLength(3);
});

test('a finding whose case calls a faulty routine is listed under it', () => {
  const called = ['SCOTCH_graphBuild', 'SCOTCH_graphCoarsen', 'SCOTCH_graphOrderCompute'];
  expect(routinesOf(fault('graphCoarsen', ['then ordered'], { called }), fault('graphOrder'))).toEqual(['graphOrder']);
});

test('a case that passes an ingredient by itself is listed under a finding that needs it', () => {
  const called = ['SCOTCH_graphBuild', 'SCOTCH_graphFree', 'SCOTCH_graphData'];
  const rebuilt = fault('graphFree', [], { called, passed: ['base 1'] });
  expect(routinesOf(rebuilt, fault('graphOrder', ['base 1']))).toEqual(['graphOrder']);
});

test('findings that need the same ingredient have one cause, unless an exception names another place', () => {
  const loads = ['edge loads'];
  expect(routinesOf(fault('graphPart', [...loads, 'STRATSPEED']), fault('graphData', loads))).toEqual(['graphData']);
  const raising = (call) => fault(call, loads, { facts: { call, raised: 'TypeError' } });
  expect(routinesOf(raising('graphPart'), raising('graphData'))).toHaveLength(2);
});

test('when the graph reads back wrong and many routines fail on it, its building is the one fault', () => {
  const others = ['graphOrder', 'graphColor', 'graphPart'].map((routine) => fault(routine));
  expect(routinesOf(...others, fault('graphData'))).toEqual(['graphData']);
  expect(routinesOf(...others, fault('graphCoarsen'))).toHaveLength(4);
});

test("the library's faults are not joined in this way", () => {
  const ofLibrary = (routine) => fault(routine, ['edge loads'], { blame: 'library' });
  expect(routinesOf(ofLibrary('graphPart'), ofLibrary('graphData'))).toHaveLength(2);
});

test("a binding's defect that is back takes the findings that need its way, and one that is still known takes none", () => {
  const strided = ['arrays: strided'];
  const recorded = (status) => fault('graphTabSave', strided, { status, defect: { name: 'strides', binding: 'mine' } });
  expect(routinesOf(fault('graphData', strided), recorded('new'), fault('graphColor'))).toEqual([
    'graphTabSave',
    'graphColor',
  ]);
  expect(routinesOf(fault('graphData', strided), recorded('known'))).toHaveLength(2);
});
