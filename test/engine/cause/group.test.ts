import { expect, test } from 'vitest';
import { catalogue } from '../../../properties/index.ts';
import { pointToOneCause } from '../../../src/engine/cause/group.ts';

const property = catalogue.find(({ id }) => id === 'partition/complete');
const ONE = { base: 0, neighbours: [[]] };
const TWO = { base: 0, neighbours: [[], []] };
const LOADED = { ...ONE, vertexLoads: [3] };

function sign(routine, { graph = ONE, clause = 'no-crash', symptom = 'crash', seed = 0 } = {}) {
  const inputs = { graph, partCount: 2, strategy: { kind: 'default' }, seed };
  return { property, inputs, failure: { routine, clause, symptom } };
}

test('forms of one routine that fail alike have one cause', () => {
  expect(pointToOneCause(sign('SCOTCH_graphPart'), sign('SCOTCH_graphRepart'))).toBe(true);
});

test.for([
  ['another size', sign('SCOTCH_graphRepart', { graph: TWO })],
  ['another ingredient', sign('SCOTCH_graphRepart', { graph: LOADED })],
  ['another symptom', sign('SCOTCH_graphRepart', { clause: 'terminates', symptom: 'hang' })],
  ['another routine altogether', sign('SCOTCH_graphPartOvl')],
])('%s means another cause', ([, other]) => {
  expect(pointToOneCause(sign('SCOTCH_graphPart'), other)).toBe(false);
});

test('a leak stays apart from a crash that needs the same ingredient', () => {
  const failing = (clause, symptom, seed) => sign('SCOTCH_graphPart', { graph: LOADED, clause, symptom, seed });
  expect(pointToOneCause(failing('no-crash', 'crash', 0), failing('terminates', 'hang', 1))).toBe(true);
  expect(pointToOneCause(failing('no-crash', 'crash', 0), failing('all-freed', 'leak', 1))).toBe(false);
});
