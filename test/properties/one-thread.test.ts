import { expect, test } from 'vitest';
import { constrainedMapping } from '../../properties/mapping/constrained.ts';
import { drawCase } from '../../src/property/cases.ts';
import { brokenClauses } from '../helpers/clauses.ts';

test('with threads, two calls may differ, and each is still judged', () => {
  const drawn = drawCase(constrainedMapping, { caseSeed: 1, maxVertices: 1 });
  const graph = { base: 0, neighbours: [[]], marks: { fixed: [0], old: [0], cost: [0] } };
  const inputs = { ...drawn, graph, architecture: { kind: 'archCmplt', numbers: [2] }, newVertices: false };
  const outputs = { parts: [0], computed: [1], old: [0] };
  expect(brokenClauses(constrainedMapping, inputs, outputs)).toEqual(['compute-agrees']);
  expect(brokenClauses(constrainedMapping, { ...inputs, threads: 2 }, outputs)).toEqual([]);
  expect(brokenClauses(constrainedMapping, { ...inputs, threads: 2 }, { ...outputs, parts: [2] })).toEqual([
    'on-terminals',
  ]);
});
