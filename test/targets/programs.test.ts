import { mkdirSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { findProgram } from '../../src/targets/common/programs.ts';
import { scratchFolder } from '../helpers/cli.ts';

afterEach(() => vi.unstubAllEnvs());

test('a program is an executable file, and its path is absolute', () => {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'folder'));
  writeFileSync(join(folder, 'text'), '');
  writeFileSync(join(folder, 'tool'), '', { mode: 0o755 });
  vi.stubEnv('PATH', relative('.', folder));
  expect(findProgram('absent', 'folder', 'text', 'tool')).toBe(join(folder, 'tool'));
  expect(findProgram(join(folder, 'tool'))).toBe(join(folder, 'tool'));
});

test.for(['', ':/absent'])('the current folder is not searched when PATH is %j', (path, { onTestFinished }) => {
  const start = process.cwd();
  onTestFinished(() => process.chdir(start));
  process.chdir(scratchFolder());
  writeFileSync('tool', '', { mode: 0o755 });
  vi.stubEnv('PATH', path);
  expect(findProgram('tool')).toBeUndefined();
});
