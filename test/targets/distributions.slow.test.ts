import { mkdirSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { obtain } from '../../src/targets/obtain.ts';
import { librariesIn } from '../../src/targets/packages/debian.ts';
import { findHeader } from '../../src/targets/prebuilt/header.ts';
import { libraryBehind } from '../../src/targets/source/sanitizer.ts';
import { cliReport, scratchFolder } from '../helpers/cli.ts';
import { optionalTool } from '../helpers/optional-tool.ts';
import { put } from '../store/replay-files.ts';

test.for(['64', '64i'])('after Debian 13, libscotch_%s lies beside the other width, and has its own header', (wide) => {
  const root = scratchFolder();
  const folder = join(root, 'usr/lib/x86_64-linux-gnu');
  put(folder, 'libscotch_64.so', '');
  const libraries = ['libscotch.so', `libscotch_${wide}.so`].map((name) => put(folder, name, ''));
  const headers = ['scotch', `scotch_${wide}`].map((name) =>
    put(join(root, 'usr/include', name), 'scotch.h', 'int SCOTCH_graphInit();'),
  );
  expect(librariesIn(root)).toEqual(libraries);
  expect(libraries.map((path) => findHeader({ path, folder }, ''))).toEqual(headers);
});

test("a linker script in libasan's place leads to the library that it names", async (context) => {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'lib64'));
  const library = join(folder, 'lib64', 'libasan.so.8.0.0');
  await execa(optionalTool(context, 'cc'), ['-shared', '-xc', '/dev/null', '-o', library]);
  const script = (name) => put(folder, 'libasan.so', `/* GNU ld script for libasan.so */\nINPUT ( ${name} )\n`);
  expect(libraryBehind(script(library))).toBe(realpathSync(library));
  expect(libraryBehind(library)).toBe(realpathSync(library));
  expect(libraryBehind(script('/nowhere/libasan.so.8'))).toBeUndefined();
});

test('conda:6.0.9 comes from the package called scotch, and its coloring defect is known', async (context) => {
  optionalTool(context, 'conda client');
  expect((await obtain('conda:6.0.9')).libraries).toHaveLength(1);
  const { report } = await cliReport(['--target', 'conda:6.0.9', '--only', 'coloring/valid', '--runs', '3000']);
  expect(report.findings.map(({ defect }) => defect?.name).sort()).toEqual([
    'color-same-round',
    'reset-keeps-last-word',
  ]);
});
