import { readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { buildGraph, call, checkProperty, defineProperty, fromArbitrary, graphInput } from '../../src/index.ts';
import { scratchFolder } from '../helpers/cli.ts';

const BROKEN = { expected: 'it holds', observed: 'it does not' };
const small = () => ({ store: scratchFolder(), seed: 1, runs: 200, maxVertices: 12, jobs: 1 });

const propertyWith = (inputs, fails) =>
  defineProperty({
    id: 'mine/arbitraries',
    summary: 'A claim about a graph and other values.',
    routine: 'graphSize',
    inputs: { graph: graphInput(), ...inputs },
    calls: ({ graph }) => [...buildGraph(graph), call('graphSize')],
    clauses: {
      claim: {
        basis: 'implied',
        promise: 'The claim holds.',
        check: (drawn, outputs) => (outputs.number('vertexCount') >= 3 && fails(drawn) ? BROKEN : undefined),
      },
    },
  });

/** No graph this small fails, so only a stored case can. */
const onlyStored = (options) => ({ ...options, runs: 1, maxVertices: 1 });

test('arbitraries shrink beside a graph, are printed and stored, and fail again from the store', async () => {
  const options = small();
  const property = propertyWith(
    {
      even: fromArbitrary(fc.nat(500).map((half) => 2 * half)),
      options: fromArbitrary(fc.record({ sizes: fc.array(fc.nat(99)), limit: fc.bigInt() })),
    },
    ({ even, options }) => even > 40 && options.sizes.length >= 2 && options.limit > 5n,
  );
  const graph = { base: 0, neighbours: [[], [], []] };
  const inputs = { graph, even: 42, options: { sizes: [0, 0], limit: { $devalue: [['BigInt', '6']] } }, seed: 0 };
  const { findings } = await checkProperty(property, options);
  expect(findings).toHaveLength(1);
  expect(findings[0].case.inputs).toStrictEqual(inputs);
  expect(findings[0].description).toEqual(
    expect.arrayContaining(['even        42', 'options     {"sizes":[0,0],"limit":6n}']),
  );
  expect(JSON.parse(readFileSync(findings[0].file, 'utf8')).case.inputs).toEqual(inputs);
  const again = await checkProperty(property, onlyStored(options));
  expect(again.findings).toMatchObject([{ status: 'new', seed: findings[0].seed, case: { inputs } }]);
});

test('values that JSON cannot hold reach the clause, in the search and from the store', async () => {
  const options = small();
  const odd = [Number.NaN, -Infinity, -0, undefined, 1n, Int32Array.of(7), new Map([[1, new Set([2])]]), new Date(5)];
  const property = propertyWith(
    { odd: fromArbitrary(fc.constant(odd)), nothing: fromArbitrary(fc.constant(undefined)) },
    (drawn) => isDeepStrictEqual(drawn.odd, odd) && drawn.nothing === undefined,
  );
  for (const run of [options, onlyStored(options)]) {
    expect(await checkProperty(property, run)).toMatchObject({ findings: [{ size: { vertices: 3 } }], warnings: [] });
  }
});

test('a crash that a drawn value causes is shrunk', async () => {
  const property = defineProperty({
    id: 'mine/no-arcs',
    summary: 'Scotch is given no arcs once a number is large.',
    routine: 'graphCheck',
    inputs: { number: fromArbitrary(fc.nat().map(BigInt)) },
    calls: ({ number }) => [
      call('graphInit'),
      call('graphBuild', {
        ...{ base: 0, vertexCount: 2, starts: [0, 1, 2], ends: null, vertexLoads: null, labels: null },
        ...{ arcCount: 2, arcs: number > 9n ? null : [1, 0], arcLoads: null },
      }),
      call('graphCheck'),
    ],
    clauses: {},
  });
  const { findings } = await checkProperty(property, small());
  expect(findings).toMatchObject([{ symptom: 'crash', description: ['number      10n', 'Scotch seed 0'] }]);
});

test('a function as a value stops the search with its cause and fix', async () => {
  const property = propertyWith({ callback: fromArbitrary(fc.func(fc.nat())) }, () => false);
  await expect(checkProperty(property, small())).rejects.toThrow(/"callback" .* function[\s\S]*Draw plain data/);
});
