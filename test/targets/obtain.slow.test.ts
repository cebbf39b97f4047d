import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { diagnose, isObtained } from '../../src/commands/doctor/machine.ts';
import { defaultSpec, obtain } from '../../src/targets/obtain.ts';
import { obtainSourceTree } from '../../src/targets/source/source-tree.ts';
import { optionalTool } from '../helpers/optional-tool.ts';
import { load } from './fixtures/load.ts';
import { emptyCache, restrictPath, setEnvironment } from './fixtures/sandbox.ts';

test.for([
  ['default', 'apt', ['_32', '_64']],
  ['debian', 'apt', ['', '']],
  ['conda:7.0.11', 'conda client', ['', '']],
] as const)('%s loads in both widths, and then needs no tool', async ([spec, tool, suffixes], context) => {
  optionalTool(context, tool);
  const obtained = await obtain(spec);
  expect(obtained.libraries.flatMap((library) => library.suffixes)).toEqual(suffixes);
  expect(obtained.libraries.every(({ header }) => header && existsSync(header))).toBe(true);
  expect(await load(obtained)).toEqual({ widths: [32, 64], stderr: expect.stringContaining('ERROR') });

  restrictPath();
  const onProgress = vi.fn();
  expect(await obtain(spec, { onProgress })).toEqual(obtained);
  expect(onProgress).not.toHaveBeenCalled();
  expect(await isObtained(spec)).toBe(true);
});

test('the source tree is kept, with nothing built in it', async (context) => {
  optionalTool(context, 'apt');
  const tree = await obtainSourceTree();
  expect(readdirSync(tree)).toEqual(expect.arrayContaining(['doc', 'grf', 'src']));
  expect(existsSync(join(tree, 'src/libscotch/scotch.h'))).toBe(false);
});

test('system is the first Scotch on the search path', async (context) => {
  optionalTool(context, 'apt');
  const narrow = (await obtain('debian')).libraries[0]!;
  setEnvironment('LD_LIBRARY_PATH', dirname(narrow.path));
  expect((await obtain('system')).libraries).toEqual([narrow]);
});

test('without apt, the default is the unsuffixed conda pair and says so', async (context) => {
  const client = optionalTool(context, 'conda client');
  emptyCache();
  restrictPath(basename(client));
  const obtained = await obtain('default');
  expect(obtained.notes.join()).toMatch(/without apt.*unsuffixed/);
  expect((await load(obtained)).widths).toEqual([32, 64]);
  expect((await diagnose()).filter(({ status }) => status === 'problem')).toEqual([]);
});

test('with neither apt nor conda, the error and the diagnosis say what to install', async () => {
  emptyCache();
  restrictPath();
  await expect(obtain('default')).rejects.toThrow('Install micromamba');
  const problems = (await diagnose()).filter(({ status }) => status === 'problem');
  expect(problems).toMatchObject([{ name: 'conda client', fix: expect.stringContaining('micromamba') }]);
});

test('with apt but no compiler, the fix is an apt command', async (context) => {
  optionalTool(context, 'apt');
  emptyCache();
  restrictPath('apt-get', 'dpkg-deb', 'tar', 'xz');
  await expect(obtain('default')).rejects.toThrow('sudo apt-get install gcc libc6-dev make');
});

test('asking whether a target is obtained fetches nothing', async () => {
  const cache = emptyCache();
  expect(await isObtained('debian')).toBe(false);
  expect(readdirSync(cache)).toEqual([]);
});

test('SCOTCH_CHECK_TARGET replaces the default unless it is empty', () => {
  setEnvironment('SCOTCH_CHECK_TARGET', '');
  expect(defaultSpec()).toBe('default');
  setEnvironment('SCOTCH_CHECK_TARGET', 'debian');
  expect(defaultSpec()).toBe('debian');
});
