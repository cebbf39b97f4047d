import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { packagePath } from '../../src/support/package-root.ts';
import { PLAIN_ENV, scratchFolder } from '../helpers/cli.ts';
import { put } from '../store/replay-files.ts';

test("the manual's example compiles strictly and passes in a user's project", async () => {
  const cwd = scratchFolder();
  const modules = join(cwd, 'node_modules');
  mkdirSync(modules);
  symlinkSync(packagePath(), join(modules, 'scotch-check'));
  for (const name of ['vitest', 'fast-check']) symlinkSync(packagePath('node_modules', name), join(modules, name));
  put(cwd, 'package.json', '{"type": "module"}');
  put(cwd, 'example.test.ts', /```ts\n(.*?)```/s.exec(readFileSync(packagePath('docs', 'library.md'), 'utf8'))![1]!);
  const tool = execa({ cwd, env: { ...PLAIN_ENV, NO_COLOR: '1' }, preferLocal: true, localDir: packagePath() });
  await tool`tsc --noEmit --strict --skipLibCheck --module nodenext --target es2023 example.test.ts`;
  expect((await tool`vitest run`).stdout).toMatch(/Tests +2 passed/);
});
