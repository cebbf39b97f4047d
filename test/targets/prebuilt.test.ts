import { readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, type TestContext, test } from 'vitest';
import { obtain } from '../../src/targets/obtain.ts';
import { walk } from '../../src/targets/prebuilt/walk.ts';
import { optionalTool } from '../helpers/optional-tool.ts';
import { load } from './fixtures/load.ts';
import { compileLibrary, emptyCache, temporaryFolder, write } from './fixtures/sandbox.ts';

test('a pair is found under any name, once, with no header or error library', async (context) => {
  const { folder, narrow, wide } = await setUp(context);
  symlinkSync(write(join(folder, 'lib32/blob'), narrow), join(folder, 'lib32/link.so'));
  write(join(folder, 'lib64/libscotch-1a2b.so.7'), wide);
  write(join(folder, 'lib64/z/copy.so'), wide);
  symlinkSync(folder, join(folder, 'loop'));
  const obtained = await obtain(folder);
  expect(obtained.libraries.map(({ suffixes, header }) => [suffixes, header])).toEqual([
    [['_32'], undefined],
    [['_64'], undefined],
  ]);
  expect(await load(obtained)).toEqual({ widths: [32, 64], stderr: expect.stringContaining('ERROR') });
});

test('a whole prefix gives libscotch alone', async (context) => {
  optionalTool(context, 'conda client');
  const library = (await obtain('conda:7.0.11')).libraries[0]!;
  expect((await obtain(dirname(dirname(library.path)))).libraries).toEqual([library]);
});

test('an error library that exits is never preloaded', async (context) => {
  const { cc, folder, narrow } = await setUp(context);
  const source = '#include <stdlib.h>\nvoid SCOTCH_errorPrint(void) { exit(1); } void SCOTCH_errorPrintW(void) {}';
  write(join(folder, 'libscotch.so'), narrow);
  for (const name of ['libscotcherr.so', 'libscotcherrexit.so']) compileLibrary(cc, join(folder, name), source);
  expect((await load(await obtain(folder))).widths).toEqual([32]);
});

test.for([
  ['with', ['-Wl,-rpath,$ORIGIN']],
  ['without', []],
] as const)('a wrapper linked %s a run path hides the library behind it', async ([, flags], context) => {
  const { cc, folder, narrow } = await setUp(context);
  const real = write(join(folder, 'libreal.so'), narrow);
  const source = 'int SCOTCH_numSizeof_32(void) { return 1; }';
  const wrapper = compileLibrary(cc, join(folder, 'libscotch.so'), source, `-L${folder}`, '-lreal', ...flags);
  const obtained = await obtain(folder);
  expect(obtained.libraries).toMatchObject([{ path: wrapper, suffixes: ['_32'] }]);
  expect(obtained.libraries[0]?.preload).not.toContain(real);
  expect((await obtain(wrapper)).libraries).toEqual(obtained.libraries);
  expect((await load(obtained)).widths).toEqual([8]);
});

test('a wrapper that opens the real library at run time hides it too', async (context) => {
  const { cc, folder, wide } = await setUp(context);
  const real = write(join(folder, 'real/libscotch.so'), wide);
  const forward = (name: string) => `int SCOTCH_${name}_64(void *a, void *b) {
    return ((int (*)(void *, void *)) dlsym(dlopen("${real}", RTLD_NOW), "SCOTCH_${name}_64"))(a, b); }`;
  const source = ['#include <dlfcn.h>', ...['numSizeof', 'stratInit', 'stratGraphOrder'].map(forward)].join('\n');
  compileLibrary(cc, join(folder, 'libscotch.so'), source, '-ldl');
  expect(await load(await obtain(folder))).toEqual({ widths: [64], stderr: expect.stringContaining('ERROR') });
});

test('wrappers whose libraries share a name draw a note', async (context) => {
  const { cc, folder, narrow, wide } = await setUp(context);
  for (const [name, bytes] of Object.entries({ lib32: narrow, lib64: wide })) {
    const home = dirname(write(join(folder, name, 'libreal.so'), bytes));
    compileLibrary(cc, join(home, 'libscotch.so'), 'int SCOTCH_x;', `-L${home}`, '-lreal', '-Wl,-rpath,$ORIGIN');
  }
  expect((await obtain(folder)).notes).toEqual([expect.stringContaining('libreal.so')]);
});

test('files that cannot be targets are explained', async (context) => {
  const { cc, folder, narrow } = await setUp(context);
  const refusal = (path: string) => expect(obtain(path)).rejects;
  await refusal(folder).toThrow('no Scotch library');
  await refusal(dirname(write(join(folder, 'a/libscotch.a'), '!<arch>\n'))).toThrow('is not Scotch');
  await refusal(write(join(folder, 'text'), 'text')).toThrow('not an ELF');
  await refusal(write(join(folder, 'cut'), narrow.subarray(0, 5000))).toThrow('truncated');
  await refusal(dirname(write(join(folder, 'b/libscotch.so'), Buffer.from(narrow).fill(2, 18, 19)))).toThrow(
    'architecture',
  );
  await refusal(compileLibrary(cc, join(folder, 'other.so'), 'int other;')).toThrow('is not Scotch');
});

test('the walk keeps to its limits', () => {
  const folder = temporaryFolder();
  const near = write(join(folder, 'a/near'), '');
  write(join(folder, 'a/b/far'), '');
  expect(walk(folder, { depth: 1, entries: 3 })).toEqual([near]);
  expect(() => walk(folder, { depth: 2, entries: 3 })).toThrow('too many');
});

async function setUp(context: TestContext) {
  optionalTool(context, 'apt');
  const cc = optionalTool(context, 'cc');
  const [narrow, wide] = (await obtain('default')).libraries.map(({ path }) => readFileSync(path));
  emptyCache();
  return { cc, folder: temporaryFolder(), narrow: narrow!, wide: wide! };
}
