import { appendFileSync, cpSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { obtainSourceTree } from '../../src/targets/source/source-tree.ts';
import { faultySource } from '../commands/run/fixtures/faulty-source.ts';
import { cli, cliReport, scratchFolder } from '../helpers/cli.ts';
import { optionalTool } from '../helpers/optional-tool.ts';

const PATIENT = { timeout: 600_000 };
const SEARCH = ['--only', 'coloring/*', '--runs', '20', '--seed', '1'];
const NO_SUFFIX = '\n#ifdef SCOTCH_NAME_SUFFIX\n#error planted against suffixes\n#endif\n';
// glibc rounds the block up, so the write harms nothing.
const OVERFLOW = '{ volatile char * volatile planted = malloc (3); planted[3] = 1; free ((void *) planted); }';

async function copyOfScotch() {
  const root = scratchFolder();
  cpSync(join(await obtainSourceTree(), 'src'), join(root, 'src'), { recursive: true });
  const file = (name: string) => join(root, 'src/libscotch', name);
  // Several times faster to compile.
  appendFileSync(file('Makefile'), '\nCFLAGS += -O0\n');
  return { root, file };
}

function listing(root: string): string[] {
  const names = readdirSync(root, { recursive: true, encoding: 'utf8' });
  return names.map((name) => `${name} ${statSync(join(root, name)).mtimeMs}`).sort();
}

test('a tree that builds in no way is exit 2, with the message of the compiler', async (context) => {
  optionalTool(context, 'cc');
  const { root, file } = await copyOfScotch();
  appendFileSync(file('module.h'), '\n#error planted for all\n');
  const { exitCode, stderr } = await cli(['--target', `source:${root}`]);
  expect(stderr).toMatch(/does not build, with or without a suffix[\s\S]*#error planted for all/);
  expect(exitCode).toBe(2);
});

const fresh = ({ findings }) => findings.filter(({ status }) => status === 'new');
const replayIn =
  (cwd: string) =>
  async (seed: string, ...args: string[]) =>
    (await cli(['replay', seed, ...args], cwd)).exitCode;

test('a failed suffixed build is a finding, and the tree is checked without a suffix', PATIENT, async (context) => {
  optionalTool(context, 'cc');
  const { root, file } = await copyOfScotch();
  appendFileSync(file('module.h'), NO_SUFFIX);
  for (const stale of ['../Makefile.inc', 'graph.o', 'scotch.h']) writeFileSync(file(stale), 'stale');
  const before = listing(root);
  const target = ['--target', `source:${root}`];

  const { report, exitCode, cwd } = await cliReport([...target, ...SEARCH, '--only', 'abi/suffixed-build']);
  expect(exitCode).toBe(1);
  expect(report.targets.map(({ width, suffix }) => `${width}${suffix}`)).toEqual(['32', '64']);
  expect(fresh(report)).toMatchObject([
    { symptom: 'abi', observed: expect.stringContaining('planted against suffixes') },
  ]);
  expect(report.results.every(({ executed }) => executed > 0)).toBe(true);
  expect(listing(root)).toEqual(before);

  const [{ seed }] = fresh(report);
  expect([await replayIn(cwd)(seed, ...target), await replayIn(cwd)(seed, '--target', 'default')]).toEqual([1, 0]);
});

test('an overflow that only a sanitizer sees is a finding', PATIENT, async (context) => {
  const target = await faultySource(context, [
    { file: 'library_graph_color.c', function: 'SCOTCH_graphColor', code: OVERFLOW },
  ]);
  const { report, exitCode, stdout, cwd } = await cliReport(['--target', target, ...SEARCH, '--sanitize']);
  expect(exitCode).toBe(1);
  expect(fresh(report)).toMatchObject([{ symptom: 'crash', routine: 'SCOTCH_graphColor' }]);
  const [{ seed, messages }] = fresh(report);
  expect(messages.join('\n')).toMatch(/heap-buffer-overflow[\s\S]*#0 SCOTCH_graphColor library_graph_color/);
  expect(stdout).toContain(`--target sanitize:${target}`);
  const replayOn = (spec: string) => replayIn(cwd)(seed, '--target', spec, '--sanitize');
  expect([await replayOn(target), await replayOn('default')]).toEqual([1, 0]);
});
