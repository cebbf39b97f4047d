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
  ['swap', 'ordering/bijective', 'same-as-library'],
  ['cut', 'partition/corners', 'same-as-library'],
  ['edge-loads', 'partition/complete', 'same-as-library'],
  ['throw', 'coloring/valid', 'succeeds'],
] as const)('the planted fault "%s" is blamed on the binding', async ([fault, property, clause]) => {
  const { exitCode, fresh } = await search(fault, property);
  expect(exitCode).toBe(1);
  expect(fresh.flatMap((finding) => [finding, ...finding.related].map((one) => one.clause))).toContain(clause);
  expect(new Set(fresh.map(({ blame }) => blame))).toEqual(new Set(['binding']));
});

test("a binding's crash is its own, even on a graph that the library colors wrongly", async () => {
  const env = { ...(await libraryEnv(64)), FAULT: 'crash' };
  const { report } = await cliReport(['replay', 'color-same-round', '--target', KOFFI], undefined, env);
  expect(report.findings).toMatchObject([{ symptom: 'crash', blame: 'binding' }]);
});

test('a sound binding has nothing new', async () => {
  const { exitCode, report } = await search('none', 'partition/complete', '--only', 'ordering/bijective');
  expect(exitCode).toBe(0);
  expect(report.results.map(({ executed }) => executed > 20)).toEqual([true, true]);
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
