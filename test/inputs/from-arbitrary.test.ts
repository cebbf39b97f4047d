import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { shrink } from '../../src/engine/triage/shrink.ts';
import { fromArbitrary } from '../../src/inputs/from-arbitrary.ts';
import { graphInput } from '../../src/inputs/graph/input.ts';
import { recordInput } from '../../src/inputs/record.ts';
import { stepsInput } from '../../src/inputs/steps.ts';
import { fromStored, toStored } from '../../src/inputs/stored-value.ts';
import { drawCase } from '../../src/property/cases.ts';
import { defineProperty } from '../../src/property/property.ts';
import { readableJson } from '../../src/support/json.ts';

const propertyOf = (inputs) =>
  defineProperty({ id: 'mine/any', summary: '', routine: 'graphInit', inputs, calls: () => [], clauses: {} });

function firstFailing(property, fails) {
  for (let caseSeed = 0; ; caseSeed++) {
    const inputs = drawCase(property, { caseSeed, maxVertices: 30 });
    if (fails(inputs)) return inputs;
  }
}

const shrinkWhile = ({ input }, start, fails) =>
  shrink(input, start, async (candidate) => (!input.problem(candidate) && fails(candidate) ? 'fails' : 'passes'));

const SHRINKS = {
  map: [fc.nat(1000).map((half) => 2 * half), (even) => even > 100, 102],
  'a map that merges values': [fc.nat(1e6).map((value) => Math.floor(value / 1000)), (value) => value >= 7, 7],
  filter: [fc.nat(1000).filter((value) => value !== 500), (value) => value >= 100, 100],
  chain: [fc.nat(9).chain((length) => fc.constant('x'.repeat(length))), (text) => text.length > 2, 'xxx'],
  oneof: [fc.oneof(fc.boolean(), fc.nat()), (value) => value >= 10, 10],
  record: [fc.record({ low: fc.nat(), high: fc.nat() }), ({ high }) => high > 5, { low: 0, high: 6 }],
  array: [fc.array(fc.nat().map(String)), (list) => list.some(({ length }) => length > 2), ['100']],
  bigint: [fc.bigInt(), (value) => value > 2n ** 70n, 2n ** 70n + 1n],
};

test.for(Object.entries(SHRINKS))('%s shrinks by its own shrinker, before or after a graph', async ([, problem]) => {
  const [arbitrary, isBad, smallest] = problem;
  const value = fromArbitrary(arbitrary);
  const graph = graphInput();
  for (const property of [propertyOf({ graph, value }), propertyOf({ value, graph })]) {
    const fails = (inputs) => inputs.graph.neighbours.length > 1 && isBad(fromStored(inputs.value));
    const end = await shrinkWhile(property, firstFailing(property, fails), fails);
    expect(property.input.decode(end)).toEqual({ graph: { base: 0, neighbours: [[], []] }, value: smallest, seed: 0 });
  }
});

test('it shrinks within a nested record, and under fast-check', async () => {
  const even = fromArbitrary(fc.nat(1000).map((half) => 2n * BigInt(half)));
  expect(
    fc.check(
      fc.property(even, (value) => value <= 100n),
      { seed: 1 },
    ).counterexample,
  ).toEqual([102n]);
  const { input } = propertyOf({ inner: recordInput({ even }) });
  const { counterexample } = fc.check(
    fc.property(input, (inputs) => input.decode(inputs).inner.even <= 100n),
    { seed: 1 },
  );
  expect(input.decode(counterexample[0])).toEqual({ inner: { even: 102n }, seed: 0 });
});

test('a case from a file shrinks only the values that need no context', async () => {
  const property = propertyOf({ plain: fromArbitrary(fc.nat()), mapped: fromArbitrary(fc.nat().map(String)) });
  const end = await shrinkWhile(property, { plain: 900, mapped: '900', seed: 0 }, ({ plain }) => plain > 4);
  expect(end).toEqual({ plain: 5, mapped: '900', seed: 0 });
});

test('a case drawn by one copy of the modules shrinks in another', async () => {
  const property = propertyOf({ value: fromArbitrary(fc.nat().map(String)) });
  const fails = ({ value, seed }) => value.length > 2 && seed !== 0;
  // Test files share their modules, so resetting them would make a later file set koffi up a second time.
  const other = await import('../../dist/src/engine/triage/shrink.js');
  const verdict = async (candidate) => (fails(candidate) ? 'fails' : 'passes');
  expect(await other.shrink(property.input, firstFailing(property, fails), verdict)).toEqual({
    value: '100',
    seed: 1000,
  });
});

const throughFile = (value) => fromStored(JSON.parse(readableJson({ stored: toStored(value) })).stored);

test('any data survives a file', () => {
  const key = fc.oneof(fc.string(), fc.constantFrom('__proto__', '$devalue', 'toJSON'));
  const kinds = { withBigInt: true, withDate: true, withMap: true, withSet: true, withTypedArray: true };
  const anything = fc.anything({ ...kinds, withSparseArray: true, withBoxedValues: true, key });
  const survives = fc.property(anything, (value) => fc.stringify(throughFile(value)) === fc.stringify(value));
  fc.assert(survives, { seed: 1, numRuns: 2000 });
});

test('JSON is stored as it is', () => {
  const value = { list: [1, 0.5, 'a', null, true], nested: { empty: [] } };
  expect(toStored(value)).toStrictEqual(value);
  expect(toStored(Object.assign(Object.create(null), value))).toStrictEqual(value);
});

test('a damaged or missing value is a problem', () => {
  const { input } = propertyOf({ value: fromArbitrary(fc.bigInt()) });
  expect(input.problem({ seed: 0 })).toBe('value: it is missing');
  expect(input.problem({ value: { $devalue: [['Nonsense']] }, seed: 0 })).toMatch(/^value: it cannot be decoded/);
});

test.for([fc.func(fc.nat()), fc.constant({ deep: [Symbol()] }), fc.constant(new (class Point {})())])(
  'a value that cannot be stored is an error that names the input (%#)',
  (arbitrary) => {
    const property = propertyOf({ odd: fromArbitrary(arbitrary) });
    expect(() => firstFailing(property, () => true)).toThrow(/"odd" .* cannot be stored[\s\S]*Draw plain data/);
  },
);

test('misuse is refused at once', () => {
  expect(() => propertyOf({ bare: fc.nat() })).toThrow(/"bare" is no input.*fromArbitrary/);
  for (const other of [fc.nat, 3, null, {}]) expect(() => fromArbitrary(other)).toThrow('needs a fast-check arbitrary');
  expect(() => stepsInput(fromArbitrary(fc.nat()), 3, String)).toThrow('use fc.array');
});
