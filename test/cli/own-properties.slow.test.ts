import { join } from 'node:path';
import { expect, test } from 'vitest';
import { withPropertyFiles } from '../../src/property-files.ts';
import suite from '../../src/suite.ts';
import { cli, cliReport, scratchFolder } from '../helpers/cli.ts';
import { withColoringDefect } from '../helpers/releases.ts';
import { put } from '../store/replay-files.ts';

const IMPORTS = "import * as sc from 'scotch-check';\nconst { buildGraph, call, defineProperty, graphInput } = sc;\n";
const coloring = (id, check, calls = "[...buildGraph(graph), call('graphColor', { flags: 0 }, { prefix: 'a' })]") => `
export const ${id} = defineProperty({
  id: 'mine/${id}', summary: '', routine: 'graphColor', inputs: { graph: graphInput() }, calls: ({ graph }) => ${calls},
  clauses: { claim: { basis: 'implied', promise: 'It holds.', check: ({ graph }, outputs) => ${check} } },
});`;
const FEW = coloring('few', "sc.checkRange('colors', outputs.array('a.colors'), 0, 2)");

test('a finding of a module is replayed, printed, bisected and accepted, and known defects do not hide it', async () => {
  const cwd = scratchFolder();
  const target = ['--target', await withColoringDefect('default')];
  const clash =
    "graph.neighbours.some((around, at) => around.some((next) => outputs.array('a.colors')[at] === outputs.array('a.colors')[next]))";
  const ordering = `
    export default [defineProperty({
      id: 'mine/rebased', summary: '', routine: 'graphOrder', inputs: { graph: graphInput(), strategy: sc.strategyInput('ordering') },
      calls: ({ graph, strategy }) => [...buildGraph({ ...graph, base: 1 }), ...sc.orderingStrategy(strategy), call('graphOrder')],
      clauses: sc.orderingClauses(({ graph }: { graph: sc.Graph }) => ({ base: 1, size: graph.neighbours.length })),
    })];`;
  put(
    cwd,
    'mine.ts',
    IMPORTS + FEW + coloring('proper', `${clash} ? { expected: 'no clash', observed: 'one' } : undefined`) + ordering,
  );
  const module = ['--properties', 'mine.ts'];
  const { report, stdout } = await cliReport(
    [...target, ...module, '--only', 'mine/*', '--seed', '1', '--runs', '300', '--max-vertices', '12'],
    cwd,
  );
  const fresh = report.findings.filter(({ status }) => status !== 'known');
  expect(fresh).toMatchObject([{ property: 'mine/few', size: { vertices: 4 }, propertyFiles: ['mine.ts'] }]);
  const excused = (id) => report.results.find(({ property }) => property === id).excused;
  expect([excused('mine/few'), excused('mine/proper') > 100, excused('mine/rebased') > 0]).toEqual([0, true, true]);
  const { seed } = fresh[0];
  expect(stdout).toMatch(new RegExp(`replay ${seed} .*--properties mine.ts`));

  const [bare, replayed, program, bisected] = await Promise.all([
    cli(['replay', seed, ...target], cwd),
    cli(['replay', seed, ...target, ...module], cwd),
    cli(['replay', seed, ...target, ...module, '--emit', 'c'], cwd),
    cli(['bisect', seed, '--target', 'default', '--target', 'debian', ...module], cwd),
  ]);
  expect(bare).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('Add --properties FILE') });
  expect([replayed.exitCode, bisected.exitCode], bisected.stderr).toEqual([1, 1]);
  expect(program.stdout).toContain('SCOTCH_graphColor');
  expect(await cli(['accept', seed, '--reason', 'it is false', ...module], cwd)).toMatchObject({ exitCode: 0 });
});

test('a clause that throws in a worker is named, without a stack', async () => {
  const cwd = scratchFolder();
  put(cwd, 'mine.mjs', IMPORTS + coloring('typo', "outputs.array('colours')"));
  const { exitCode, stderr } = await cli(['--properties', 'mine.mjs', '--only', 'mine/*', '--runs', '5'], cwd);
  expect(exitCode).toBe(2);
  expect(stderr).toMatch(/^error: The clause "claim" of mine\/typo threw: .*"colours"\nMend the module[^\n]*$/);
});

test.for([
  ['export const x = ;', 'cannot be loaded'],
  ['export const x = 1;', 'exports no property'],
  [FEW.replace('mine/few', 'coloring/valid'), 'id of a built-in property'],
  [FEW + FEW.replace('const few', 'const again'), 'two properties have the id mine/few'],
  [coloring('a', 'undefined', "[...buildGraph(graph), call('graphColour')]"), 'Did you mean graphColor?'],
  [coloring('a', 'undefined', "[...buildGraph(graph), call('graphColor')]"), 'no "flags"'],
  [
    coloring('a', 'undefined', "[...buildGraph(graph), call('graphPart', { partCount: 2 })]"),
    '"strategy", which no earlier call initialises',
  ],
  [
    coloring('a', 'undefined', "[...buildGraph(graph), call('graphColor', { flags: 0, count: 1 })]"),
    'the argument "count"',
  ],
  [coloring('a', 'undefined', "[buildGraph(graph), call('graphCheck')]"), 'Is a ... missing'],
])('a module is refused before any search: %#', async ([source, text]) => {
  const folder = scratchFolder();
  put(folder, 'mine.mjs', `\ufeff${IMPORTS}${source}`.replaceAll('\n', '\r\n'));
  await expect(withPropertyFiles(suite, [join(folder, 'mine.mjs')])).rejects.toThrow(text);
});

test('a clause that gives false does not pass', async () => {
  const folder = scratchFolder();
  put(folder, 'mine.mjs', IMPORTS + coloring('a', 'false'));
  const { properties } = await withPropertyFiles(suite, [join(folder, 'mine.mjs')]);
  expect(() => properties.at(-1).clauses[0][1].check({}, {})).toThrow('it gave false');
});
