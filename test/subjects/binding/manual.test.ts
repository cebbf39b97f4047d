import { readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { catalogue } from '../../../properties/index.ts';
import { call } from '../../../src/model/program.ts';
import { routineNames } from '../../../src/model/routines/index.ts';
import { drawCase } from '../../../src/property/cases.ts';
import { FEATURES, type Hello, helloSchema, requestLine } from '../../../src/subjects/binding/protocol.ts';
import { toWire } from '../../../src/subjects/binding/to-wire.ts';
import { packagePath } from '../../../src/support/package-root.ts';
import { launchesOf } from '../../../src/targets/bindings/launches.ts';
import { cli, cliReport } from '../../helpers/cli.ts';
import { KOFFI, libraryEnv, manualBlock, manualExample, UNRULY } from './fixtures/adapters.ts';

const schema = JSON.parse(readFileSync(packagePath('native', 'adapters', 'protocol.schema.json'), 'utf8'));
const fits = new Ajv().compile(schema);
const ALL: Hello = {
  protocol: 1,
  name: 'all',
  version: '1',
  width: 64,
  routines: routineNames,
  features: [...FEATURES],
  incomparable: [],
  unpromised: {},
};

test("the manual's examples are under 60 lines, and its module passes", async () => {
  for (const language of ['python', 'js']) expect(manualBlock(language).split('\n').length).toBeLessThan(60);
  const options = ['--target', manualExample('js', 'adapter.mjs'), '--only', 'coloring/valid', '--runs', '100'];
  const { exitCode, report } = await cliReport(options, undefined, await libraryEnv(32));
  expect(exitCode).toBe(0);
  expect(report.results[0]!.executed).toBeGreaterThan(30);
});

test("a case of each property, a real adapter's replies and the manual's lines fit the schema", async () => {
  const cases = catalogue.flatMap((property, id) => {
    const wired = toWire(property.program(drawCase(property, { caseSeed: 1, maxVertices: 6 })), ALL);
    return wired.kind === 'wired' ? [{ id, calls: wired.calls }] : [];
  });
  const input = requestLine({ cases }) + requestLine({ reproduce: cases[0]! });
  const [program, ...args] = (await launchesOf(KOFFI.slice('binding:'.length), {}))[0]!.command;
  const { stdout } = await execa(program, args, { input, env: await libraryEnv(64) });
  const lines = `${input}${stdout}\n${manualBlock('json')}`.split('\n').filter((line) => line !== '');
  expect(lines.length).toBeGreaterThan(50);
  expect(lines.filter((line) => !fits(JSON.parse(line)))).toEqual([]);
  expect(fits({ id: 1, error: 'without results' })).toBe(false);
  const { properties } = schema.definitions.hello;
  expect([Object.keys(properties), properties.features.items.enum]).toEqual([
    Object.keys(helloSchema.entries),
    FEATURES,
  ]);
});

test('only the seeding at the start, and the first making of an object, can be left out', () => {
  const bare = { ...ALL, routines: ['graphPart', 'graphSize'] };
  const part = [call('stratInit'), call('graphPart', { partCount: 2 })];
  expect(toWire([call('randomSeed', { seed: 1 }), ...part], bare).kind).toBe('wired');
  expect(toWire([...part, call('randomReset')], bare)).toMatchObject({ reason: 'the adapter has no randomReset' });
  expect(toWire([...part, call('stratExit'), ...part], bare)).toMatchObject({ reason: 'the adapter has no stratInit' });
  expect(toWire([call('graphInit'), call('graphSize')], bare)).toMatchObject({
    reason: 'the adapter has no graphInit',
  });
});

test('list --routines shows arguments and outputs', async () => {
  expect((await cli(['list', '--routines'])).stdout).toContain(
    'result  colors: integer[vertices]; colorCount: integer',
  );
});

test('conform names misspelt words, and says what would unlock more', async () => {
  const { exitCode, stdout } = await cli(['conform', UNRULY], undefined, { MANNER: 'misspelt' });
  expect(exitCode).toBe(1);
  for (const text of ['Did you mean "graphPart"?', 'Did you mean "edge-loads"?', 'graphOrder would unlock ordering/'])
    expect(stdout).toContain(text);
});

test.for([
  ['spelling', 'Did you mean "colors"?'],
  ['base', 'all with the feature base-1'],
] as const)('conform explains the fault "%s"', async ([FAULT, text]) => {
  const result = await cli(['conform', KOFFI], undefined, { ...(await libraryEnv(64)), FAULT });
  expect(result).toMatchObject({ exitCode: 1, stdout: expect.stringContaining(text) });
});

test('an adapter is not given a negative count, which no binding could pass on', () => {
  const build = (vertexCount) => call('graphBuild', { base: 0, vertexCount, starts: [0], arcCount: 0, arcs: [] });
  expect(toWire([build(0)], ALL).kind).toBe('wired');
  expect(toWire([build(-1)], ALL)).toMatchObject({ kind: 'unsupported', byDesign: true });
});
