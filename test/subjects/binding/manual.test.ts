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
import { KOFFI, libraryEnv, manualBlock, manualExample } from './fixtures/adapters.ts';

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
  ways: {},
};

test("the manual's examples are under 60 lines, and its module passes", async () => {
  for (const language of ['python', 'js']) expect(manualBlock(language).split('\n').length).toBeLessThan(60);
  const options = ['--target', manualExample('js', 'adapter.mjs'), '--only', 'coloring/valid', '--runs', '100'];
  const { exitCode, report } = await cliReport(options, undefined, await libraryEnv(32));
  expect(exitCode).toBe(0);
  expect(report.results[0]).toMatchObject({ cases: 100, executed: 100 });
});

test("a case of each property, a real adapter's replies and the manual's lines fit the schema", async () => {
  const cases = catalogue.flatMap((property, id) => {
    const wired = toWire(property.program(drawCase(property, { caseSeed: 1, maxVertices: 6 })), ALL);
    return wired.kind === 'wired' ? [{ id, ...wired.sent }] : [];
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

test('an adapter is not given a negative count, which no binding could pass on', () => {
  const build = (vertexCount) => call('graphBuild', { base: 0, vertexCount, starts: [0], arcCount: 0, arcs: [] });
  expect(toWire([build(0)], ALL).kind).toBe('wired');
  expect(toWire([build(-1)], ALL)).toMatchObject({ kind: 'unsupported', byDesign: true });
});

test('the object that an optional call only reads stays in use', () => {
  const hello = { ...ALL, routines: routineNames.filter((name) => name !== 'stratSave') };
  const program = [call('stratSave', { file: 'saved' }, { optional: true }), call('graphPart', { partCount: 2 })];
  expect(toWire(program, hello).sources).toEqual([program[1]]);
});

test('an optional call that the adapter lacks goes, with all that uses its outputs', () => {
  const hello = { ...ALL, routines: routineNames.filter((name) => name !== 'stratSave') };
  const property = catalogue.find(({ id }) => id === 'strategy/mapping')!;
  const { sources, cut } = toWire(property.program(drawCase(property, { caseSeed: 1, maxVertices: 1 })), hello);
  const count = (calls, routine) => calls.filter((one) => one.routine === routine).length;
  expect([sources, cut].map((calls) => [count(calls, 'stratGraphMap'), count(calls, 'graphPart')])).toEqual([
    [1, 1],
    [1, 1],
  ]);
});

test('a call that depends on a status needs the feature, and then names the call that gave it', () => {
  const program = [call('graphCheck', {}, { result: 'sound' }), call('graphSize', {}, { ifSucceeded: 'sound' })];
  expect(toWire(program, ALL).sent.calls).toMatchObject([{ mayFail: true }, { ifSucceeded: 0 }]);
  expect(toWire(program, { ...ALL, features: [] })).toMatchObject({ reason: 'the adapter lacks the feature statuses' });
});
