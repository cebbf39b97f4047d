import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { catalogue } from '../../properties/index.ts';
import { arbitraryOf, drawOne } from '../../src/inputs/arbitrary.ts';
import { graphInput } from '../../src/inputs/graph/input.ts';
import { DEFAULT_MAX_VERTICES, OUTSIZED } from '../../src/inputs/input.ts';
import { compareComplexity } from '../../src/inputs/order.ts';
import { caseSeeds, drawCase } from '../../src/property/cases.ts';

const caseSeed = fc.noBias(fc.nat());
const options = { seed: 1, numRuns: 60 };

// One contract for the generator of every property.
describe.for(catalogue)('$id', (property) => {
  const { input } = property;

  test('draws valid cases that survive JSON, the same for the same seed', () => {
    const holds = fc.property(caseSeed, fc.constantFrom(1, 2, 7, 60, 400), (seed, maxVertices) => {
      const inputs = drawCase(property, { caseSeed: seed, maxVertices });
      expect(input.problem(inputs)).toBeUndefined();
      expect(input.size(inputs).vertices).toBeLessThanOrEqual(
        maxVertices === DEFAULT_MAX_VERTICES ? OUTSIZED.most : maxVertices,
      );
      expect(JSON.stringify(drawCase(property, { caseSeed: seed, maxVertices }))).toBe(JSON.stringify(inputs));
      expect(JSON.stringify(property.program(JSON.parse(JSON.stringify(inputs))))).toBe(
        JSON.stringify(property.program(inputs)),
      );
      expect(input.describe(inputs).length).toBeGreaterThan(0);
    });
    fc.assert(holds, options);
  });

  test('shrinks only to valid cases that are strictly simpler', () => {
    const arbitrary = arbitraryOf(input, { maxVertices: 8 });
    const holds = fc.property(caseSeed, (seed) => {
      const inputs = drawCase(property, { caseSeed: seed, maxVertices: 8 });
      for (const { value } of arbitrary.shrink(inputs, undefined).take(150)) {
        expect(input.problem(value)).toBeUndefined();
        expect(compareComplexity(input.complexity(value), input.complexity(inputs))).toBeLessThan(0);
      }
    });
    fc.assert(holds, { ...options, numRuns: 15 });
  });
});

test('the cases of a run have distinct seeds, and other runs have others', () => {
  const [first, second] = [1, 2].map((run) =>
    Array.from({ length: 5000 }, (_, index) => caseSeeds(catalogue[0], run)(index)),
  );
  expect(new Set([...first, ...second]).size).toBe(10_000);
});

test('a case is the value that fast-check samples first for its seed', () => {
  const [input, limits] = [graphInput(), { maxVertices: 30 }];
  const agrees = fc.property(fc.integer(), (seed) => {
    const sampled = fc.sample(arbitraryOf(input, limits), { seed, numRuns: 1, unbiased: true });
    expect([drawOne(input, limits, seed)]).toEqual(sampled);
  });
  fc.assert(agrees, { seed: 1 });
});
