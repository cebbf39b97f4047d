import { expect, test } from 'vitest';
import { cli, cliReport } from '../helpers/cli.ts';
import { KOFFI, libraryEnv } from '../subjects/binding/fixtures/adapters.ts';

async function search(FAULT: string, property: string, ...more: string[]) {
  const env = { ...(await libraryEnv(64)), FAULT };
  const options = ['--only', property, '--runs', '300', '--max-vertices', '12', '--seed', '1', '--jobs', '1'];
  const result = await cliReport(['--target', KOFFI, ...options, ...more], undefined, env);
  return { ...result, env, fresh: result.report.findings.filter(({ status }) => status === 'new') };
}

test.for([
  ['base', 'ordering/bijective', 'permutation'],
  ['cut', 'partition/corners', 'same-as-library'],
  ['throw', 'coloring/valid', 'succeeds'],
] as const)('the planted fault "%s" is blamed on the binding', async ([fault, property, clause]) => {
  const { exitCode, fresh } = await search(fault, property);
  expect(exitCode).toBe(1);
  expect(fresh.flatMap((finding) => [finding, ...finding.related].map((one) => one.clause))).toContain(clause);
  expect(new Set(fresh.map(({ blame }) => blame))).toEqual(new Set(['binding']));
});

test('a swapped result is one finding, whose program is told what to assert', async () => {
  const { fresh } = await search('swap', 'ordering/*', '--only', 'sequence/look-alike', '--runs', '40');
  expect(fresh).toMatchObject([{ routine: 'SCOTCH_graphOrder', clause: 'same-as-library', blame: 'binding' }]);
  expect(new Set([fresh[0], ...fresh[0].related].map(({ property }) => property)).size).toBeGreaterThan(1);
  expect(fresh[0].reproducer.source).toMatch(/"kind":"equal","of":\{"call":\d+,"output":"permutation"\},"value":\[/);
});

test('a run that is stopped early has one finding too, with its blame', async () => {
  const { fresh, report } = await search('swap', 'ordering/*', '--fail-fast');
  expect(report.failedFast).toBe(true);
  expect(fresh).toMatchObject([{ blame: 'binding' }]);
});

test('a fault in one way of building shrinks to that way, and its seed replays without a file', async () => {
  const { fresh, env } = await search('converter', 'partition/complete');
  expect(fresh).toMatchObject([{ blame: 'binding', traits: ['graphBuild: from-edges', 'edge loads'] }]);
  expect(await cli(['replay', fresh[0].seed, '--target', KOFFI], undefined, env)).toMatchObject({ exitCode: 1 });
});

test("a binding's crash is its own, even on a graph that the library colors wrongly", async () => {
  const env = { ...(await libraryEnv(64)), FAULT: 'crash' };
  const { report } = await cliReport(['replay', 'color-same-round', '--target', KOFFI], undefined, env);
  expect(report.findings).toMatchObject([{ symptom: 'crash', blame: 'binding' }]);
});

test('a sound binding has nothing new', async () => {
  const { exitCode, report } = await search('none', 'partition/complete', '--only', 'ordering/bijective');
  expect(exitCode).toBe(0);
  // It has no strategy but the default, which few cases draw.
  expect(report.results.map(({ executed }) => executed > 270)).toEqual([true, true]);
});

test("the library's defect is blamed on the library, and comes with the binding's program", async () => {
  const { fresh, cwd, env } = await search('none', 'coloring/valid', '--no-known');
  expect(fresh).toMatchObject([{ clause: 'neighbours-differ', blame: 'library', size: { vertices: 2, edges: 1 } }]);
  const { stdout } = await cli(['replay', fresh[0]!.seed, '--target', KOFFI, '--emit', 'binding'], cwd, env);
  expect(stdout).toContain('graphColor();');
});

test('without a library, the blame is unknown and says why', async () => {
  const { fresh } = await search('no-library', 'coloring/valid', '--no-known');
  expect(fresh).toMatchObject([{ blame: 'unknown', blameReason: 'the adapter names no Scotch library' }]);
});
