import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { packagePath } from '../../src/support/package-root.ts';
import { cliReport, PLAIN_ENV, scratchFolder } from '../helpers/cli.ts';
import { put } from '../store/replay-files.ts';
import { libraryEnv, manualBlock } from '../subjects/binding/fixtures/adapters.ts';

const blocks = (language) =>
  readFileSync(packagePath('docs', 'library.md'), 'utf8')
    .split(`\`\`\`${language}\n`)
    .slice(1)
    .map((text) => text.split('```')[0]);

test("the manual's tests compile strictly in a user's project, and fail for a faulty binding alone", async () => {
  const cwd = scratchFolder();
  const modules = join(cwd, 'node_modules');
  mkdirSync(modules);
  symlinkSync(packagePath(), join(modules, 'scotch-check'));
  for (const name of ['vitest', 'fast-check', 'koffi'])
    symlinkSync(packagePath('node_modules', name), join(modules, name));
  put(cwd, 'package.json', '{"type": "module"}');
  const [own, catalogue] = blocks('ts');
  put(cwd, 'own.test.ts', own);
  put(cwd, 'binding.test.ts', catalogue);
  put(cwd, 'adapter.mjs', manualBlock('js').replace('colorCount: count[0]', 'colorCount: count[0] + 1'));
  const env = { ...PLAIN_ENV, ...(await libraryEnv(32)), NO_COLOR: '1' };
  const tool = execa({ cwd, env, preferLocal: true, localDir: packagePath() });
  await tool`tsc --noEmit --strict --skipLibCheck --module nodenext --target es2023 own.test.ts binding.test.ts`;
  const { stdout, stderr } = await tool({ reject: false })`vitest run`;
  expect(stdout, stderr).toMatch(/Tests +2 failed \| 2 passed \| 1 skipped/);
  expect(stderr).toMatch(/NEW SCOTCH_graphColor breaks coloring\/valid[\s\S]*blame +.*binding/);
});

test("the manual's module passes, with nothing installed beside it", async () => {
  const cwd = scratchFolder();
  put(cwd, 'mine.mjs', blocks('js')[0]);
  const { exitCode, report } = await cliReport(['--properties', 'mine.mjs', '--only', 'mine/*', '--runs', '50'], cwd);
  expect(exitCode).toBe(0);
  expect(report.results[0]).toMatchObject({ status: 'passed', executed: 50 });
});
