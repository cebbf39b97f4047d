import { expect, test } from 'vitest';
import { drawCase } from '../../src/property/cases.ts';
import { waiverFor } from '../../src/property/suite.ts';
import suite from '../../src/suite.ts';

const LOOSE = { strategy: { kind: 'built', flags: [], imbalance: 1 }, method: 'Kway', tolerance: 1.5 };
const TIGHT = { strategy: { kind: 'default' }, method: 'Kway', tolerance: 0.05 };

// A default run has too few such cases to show that a trigger leaves out one of these properties.
test.for([
  'partition/complete',
  'partition/fixed',
  'partition/repartition',
  'mapping/complete',
  'mapping/constrained',
  'metis/partition',
])('diffusion-skips-barriers touches a large case of %s only with threads and a loose balance', (id) => {
  const property = suite.properties.find((one) => one.id === id);
  const waiver = waiverFor(suite, property, ['diffusion-skips-barriers']);
  const large = { ...drawCase(property, { caseSeed: 1, maxVertices: 25_000 }), threads: 2 };
  expect(waiver.touches({ ...large, ...LOOSE })).toBe(true);
  expect(waiver.touches({ ...large, ...LOOSE, threads: 1 })).toBe(false);
  expect(waiver.touches({ ...large, ...TIGHT })).toBe(false);
});
