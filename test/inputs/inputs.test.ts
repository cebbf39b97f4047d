import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { catalogue } from '../../properties/index.ts';
import { shrink } from '../../src/engine/triage/shrink.ts';
import { arbitraryOf, childOf, drawOne } from '../../src/inputs/arbitrary.ts';
import { graphInput } from '../../src/inputs/graph/input.ts';
import { DEFAULT_MAX_VERTICES, OUTSIZED } from '../../src/inputs/input.ts';
import { compareComplexity } from '../../src/inputs/order.ts';
import type { Pass } from '../../src/inputs/pass.ts';
import { caseSeeds, drawCase } from '../../src/property/cases.ts';

const caseSeed = fc.noBias(fc.nat());

// One contract for the generator of every property.
describe.for(catalogue)('$id', (property) => {
  const { input } = property;
  // A wrapper's cases are those of a C routine, which is tried at full length.
  const options = (numRuns) => ({ seed: 1, numRuns: property.inC ? numRuns / 5 : numRuns });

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
    fc.assert(holds, options(60));
  });

  if (input.mutate)
    test('mutates a case into valid ones within the limits, and leaves it as it is', () => {
      const side = fc.oneof(fc.integer({ min: -2, max: 45 }), fc.float({ noNaN: true }));
      const anyAim = fc.option(fc.tuple(side, side), { nil: undefined, freq: 2 });
      const holds = fc.property(caseSeed, fc.constantFrom(1, 3, 12, 40), anyAim, (seed, maxVertices, aim) => {
        let parent = drawCase(property, { caseSeed: seed, maxVertices });
        for (let generation = 0; generation < 8; generation++) {
          const before = JSON.stringify(parent);
          const child = childOf(input, parent, { maxVertices }, seed + generation, aim);
          expect(input.problem(child)).toBeUndefined();
          expect(input.size(child).vertices).toBeLessThanOrEqual(maxVertices);
          expect(JSON.stringify(childOf(input, JSON.parse(before), { maxVertices }, seed + generation, aim))).toBe(
            JSON.stringify(child),
          );
          expect(JSON.stringify(parent)).toBe(before);
          expect(property.program(child).length).toBeGreaterThan(0);
          parent = child;
        }
      });
      fc.assert(holds, options(10));
    });

  // The shrinker drops a candidate that is invalid or not simpler, so it would hide a faulty pass. These call the passes.
  test('each pass yields only valid cases, and ends whichever of them are kept', () => {
    const holds = fc.property(caseSeed, fc.constantFrom(0, 1, 3), (seed, keepOneIn) => {
      const start = drawCase(property, { caseSeed: seed, maxVertices: 8 });
      for (const pass of input.passes) {
        drive(pass, start, (candidate, index) => {
          expect(input.problem(candidate)).toBeUndefined();
          return keepOneIn > 0 && index % keepOneIn === 0;
        });
      }
    });
    fc.assert(holds, options(15));
  });

  test('each pass yields strictly simpler cases, unless it only renumbers', () => {
    const holds = fc.property(caseSeed, (seed) => {
      const start = drawCase(property, { caseSeed: seed, maxVertices: 8 });
      for (const pass of input.passes) {
        drive(pass, start, (candidate) => {
          if (withoutNumbering(candidate) !== withoutNumbering(start))
            expect(compareComplexity(input.complexity(candidate), input.complexity(start))).toBeLessThan(0);
          return false;
        });
      }
    });
    fc.assert(holds, options(15));
  });

  test('a shrink in which every case fails ends on at most one vertex', async () => {
    for (const seed of [1, 2, 3]) {
      let tries = 0;
      const start = drawCase(property, { caseSeed: seed, maxVertices: 60 });
      const end = await shrink(input, start, async () => (++tries < MOST_CANDIDATES ? 'fails' : 'stop'));
      expect(tries).toBeLessThan(MOST_CANDIDATES);
      expect(input.size(end).vertices).toBeLessThanOrEqual(1);
    }
  });

  test('is a fast-check arbitrary', () => {
    expect(input).toBeInstanceOf(fc.Arbitrary);
    expect(fc.sample(input, { seed: 7, numRuns: 1 })).toEqual([
      drawCase(property, { caseSeed: 7, maxVertices: DEFAULT_MAX_VERTICES }),
    ]);
  });
});

/** Renumbering vertices or labels is a guess that may turn out no simpler. This text is the same for any numbering. */
function withoutNumbering(inputs: unknown): string {
  const sorted = (list?: number[] | number[][]) => list?.flat().sort();
  return JSON.stringify(inputs, (key, value) => {
    if (key === 'labels' && Array.isArray(value)) return value.length;
    if (!value?.neighbours) return value;
    const { neighbours, vertexLoads, edgeLoads, gaps, marks = {}, ...rest } = value;
    const degrees = neighbours.map(({ length }) => length);
    return [rest, [degrees, vertexLoads, edgeLoads, gaps, ...Object.values(marks)].map(sorted)];
  });
}

/** Far more than a sound pass or shrink tries on these small cases. */
const MOST_CANDIDATES = 5000;

function drive<T>(pass: Pass<T>, start: T, keeps: (candidate: T, index: number) => boolean): void {
  const candidates = pass(start);
  for (let step = candidates.next(), index = 0; !step.done; index++) {
    if (index > MOST_CANDIDATES) throw new Error('The pass does not end');
    step = candidates.next(keeps(step.value, index));
  }
}

test('the cases of a run have distinct seeds, and other runs have others', () => {
  const [first, second] = [1, 2].map((run) =>
    Array.from({ length: 5000 }, (_, index) => caseSeeds(catalogue[0], run)(index)),
  );
  expect(new Set([...first, ...second]).size).toBe(10_000);
});

test('a case is the value that fast-check samples first for its seed', () => {
  const input = graphInput();
  const limits = { maxVertices: 30 };
  const agrees = fc.property(fc.integer(), (seed) => {
    const sampled = fc.sample(arbitraryOf(input, limits), { seed, numRuns: 1, unbiased: true });
    expect([drawOne(input, limits, seed)]).toEqual(sampled);
  });
  fc.assert(agrees, { seed: 1 });
});
