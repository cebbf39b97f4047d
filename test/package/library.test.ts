import { readdirSync } from 'node:fs';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import * as library from '../../src/index.ts';
import { scratchFolder } from '../helpers/cli.ts';
import { put, replayText } from '../store/replay-files.ts';

const { assertProperty, buildGraph, call, checkProperty, defineProperty, graphArbitrary, graphInput } = library;

type Check = library.Clause<{ graph: library.Graph }>['check'];

const propertyWith = (check: Check) =>
  defineProperty({
    id: 'mine/sizes',
    summary: 'A claim about the size of a graph.',
    routine: 'graphSize',
    inputs: { graph: graphInput() },
    calls: ({ graph }) => [...buildGraph(graph), call('graphSize')],
    clauses: { claim: { basis: 'implied', promise: 'The claim holds.', check } },
  });
const small = () => ({ store: scratchFolder(), seed: 1, runs: 40, maxVertices: 12, jobs: 1 });

test('the exports are these', () => {
  expect(Object.keys(library).sort().join(' ')).toBe(
    'architectureInput assertProperty buildArchitecture buildGraph buildMesh call checkBetween checkEqual ' +
      'checkEveryColorUsed checkInverse checkNeighboursDiffer checkOnTerminals checkPermutation checkProperty checkRange ' +
      'checkSameOutputs choiceInput cutLoad defineProperty fromArbitrary graphArbitrary graphInput mappingStrategy ' +
      'meshInput numberInput orderingClauses orderingStrategy partCountInput strategyInput terminalNumbers',
  );
});

test('a false property is shrunk and stored, runs first next time, and is fixed once it holds', async () => {
  const options = small();
  const isSmall = propertyWith((_, outputs) =>
    outputs.number('vertexCount') < 5 ? undefined : { expected: 'under 5 vertices', observed: 'more' },
  );
  await expect(assertProperty(isSmall, options)).rejects.toThrow(/5 vertices, 0 edges[\s\S]*run the test again/);
  expect(readdirSync(options.store)).toHaveLength(1);
  // No case of this size fails, so only the stored one can.
  const tiny = { ...options, runs: 1, maxVertices: 1 };
  expect((await checkProperty(isSmall, tiny)).findings).toMatchObject([{ status: 'new', size: { vertices: 5 } }]);
  expect(
    (
      await assertProperty(
        propertyWith(() => undefined),
        tiny,
      )
    ).fixed,
  ).toMatchObject([{ property: 'mine/sizes' }]);
});

test('a passing test still names a damaged replay, but not the replays of other properties', async () => {
  const options = { ...small(), runs: 1 };
  put(options.store, 'damaged.json', '{');
  put(options.store, 'other.json', replayText({ property: 'mine/other' }));
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => undefined);
  onTestFinished(() => warn.mockRestore());
  await assertProperty(
    propertyWith(() => undefined),
    options,
  );
  expect(warn.mock.calls).toEqual([[expect.stringContaining('damaged.json was not run')]]);
});

test('a crash in Scotch is a finding, and the test process survives', async () => {
  const crashing = defineProperty({
    id: 'mine/no-arcs',
    summary: 'Scotch is told of arcs but given none.',
    routine: 'graphCheck',
    inputs: {},
    calls: () => [
      call('graphInit'),
      call('graphBuild', {
        base: 0,
        vertexCount: 2,
        starts: [0, 1, 2],
        ends: null,
        vertexLoads: null,
        labels: null,
        arcCount: 2,
        arcs: null,
        arcLoads: null,
      }),
      call('graphCheck'),
    ],
    clauses: {},
  });
  const { findings } = await checkProperty(crashing, { ...small(), runs: 1 });
  expect(findings).toMatchObject([{ status: 'new', symptom: 'crash', routine: 'SCOTCH_graphCheck' }]);
});

test('a clause that throws fails the test', async () => {
  const broken = propertyWith(() => {
    throw new Error('a slip in my clause');
  });
  await expect(assertProperty(broken, small())).rejects.toThrow('a slip in my clause');
});

test.for([{ runs: 0 }, { seed: 1.5 }, { timeout: Number.POSITIVE_INFINITY }])('%o is refused', async (options) => {
  await expect(checkProperty('coloring/valid', options)).rejects.toThrow(RangeError);
});

test('graphArbitrary shrinks as a graph under fast-check', () => {
  const hasLowDegrees = ({ neighbours }: library.Graph) => neighbours.every((around) => around.length < 3);
  const { counterexample } = fc.check(fc.property(graphArbitrary({ maxVertices: 30 }), hasLowDegrees), { seed: 1 });
  expect(counterexample?.[0].neighbours.map(({ length }) => length).sort()).toEqual([1, 1, 1, 3]);
});

test('inputs are arbitraries, and shrink by their passes under fast-check', () => {
  const inputs = [graphInput(), library.partCountInput(), library.strategyInput('mapping')] as const;
  for (const input of inputs) expect(input).toBeInstanceOf(fc.Arbitrary);
  const isSmall = fc.property(...inputs, ({ neighbours }, parts) => neighbours.length < 3 || parts < 6);
  expect(fc.check(isSmall, { seed: 1 }).counterexample).toEqual([
    { base: 0, neighbours: [[], [], []] },
    6,
    { kind: 'default' },
  ]);
});

test('a spread input with a draw of its own is still an input', async () => {
  const seen = new Set<number>();
  const property = defineProperty({
    id: 'mine/three-parts',
    summary: 'Every case has three parts.',
    routine: 'graphInit',
    inputs: { parts: { ...library.partCountInput(), draw: () => 3 } },
    calls: () => [call('graphInit')],
    clauses: { seen: { basis: 'implied', promise: 'It holds.', check: ({ parts }) => void seen.add(parts) } },
  });
  await assertProperty(property, small());
  expect([...seen]).toEqual([3]);
});
