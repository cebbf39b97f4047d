import { appendFileSync, cpSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { obtainSourceTree } from '../../src/targets/source/source-tree.ts';
import { cli, cliReport, scratchFolder } from '../helpers/cli.ts';
import { optionalTool } from '../helpers/optional-tool.ts';

const NO_SUFFIX = '\n#ifdef SCOTCH_NAME_SUFFIX\n#error planted against suffixes\n#endif\n';
// glibc rounds the block up, so the write harms nothing.
const OVERFLOW = '{ volatile char * planted = malloc (3); planted[3] = 1; free ((void *) planted); }';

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

test('a failed suffixed build and an overflow that only a sanitizer sees are findings', {
  timeout: 600_000,
}, async (context) => {
  optionalTool(context, 'cc');
  const { root, file } = await copyOfScotch();
  const coloring = readFileSync(file('library_graph_color.c'), 'latin1');
  writeFileSync(file('library_graph_color.c'), coloring.replace('  if (CONTEXTINIT', `${OVERFLOW}\n$&`), 'latin1');
  appendFileSync(file('module.h'), NO_SUFFIX);
  for (const stale of ['../Makefile.inc', 'graph.o', 'scotch.h']) writeFileSync(file(stale), 'stale');
  const before = listing(root);
  const target = ['--target', `source:${root}`];
  const search = [...target, '--only', 'coloring/*', '--only', 'abi/suffixed-build', '--runs', '20', '--seed', '1'];

  const { report, exitCode, stdout, cwd } = await cliReport([...search, '--sanitize']);
  expect(exitCode).toBe(1);
  expect(report.targets.map(({ width, suffix }) => `${width}${suffix}`)).toEqual(['32', '64']);
  const [build, overflow, ...others] = report.findings
    .filter(({ status }) => status === 'new')
    .toSorted((left, right) => left.symptom.localeCompare(right.symptom));
  expect(others).toEqual([]);
  expect(build).toMatchObject({ symptom: 'abi', observed: expect.stringContaining('planted against suffixes') });
  expect(overflow).toMatchObject({ symptom: 'crash', routine: 'SCOTCH_graphColor' });
  expect(overflow!.messages.join('\n')).toMatch(/heap-buffer-overflow[\s\S]*#0 SCOTCH_graphColor library_graph_color/);
  expect(stdout).toContain(`--target sanitize:source:${root}`);
  expect(listing(root)).toEqual(before);

  const replay = async (seed: string, ...args: string[]) => (await cli(['replay', seed, ...args], cwd)).exitCode;
  expect(await replay(build!.seed, ...target, '--sanitize')).toBe(1);
  expect(await replay(build!.seed, '--target', 'default')).toBe(0);
  expect(await replay(overflow!.seed, ...target, '--sanitize')).toBe(1);
  writeFileSync(file('library_graph_color.c'), coloring, 'latin1');
  expect(await replay(overflow!.seed, ...target, '--sanitize')).toBe(0);
});
