import { expect, test } from 'vitest';
import { cli, scratchFolder } from '../../helpers/cli.ts';

test.for([
  [['--target', 'debian'], '--baseline'],
  [['--baseline', 'debian', '--target', 'debian', '--target', 'default'], 'Give it once'],
  [['--baseline', 'debian', '--target', 'debian', '--quality-loss', '0'], 'percentage'],
  [['--baseline', 'debian', '--target', 'debian', '--only', 'coloring/*'], 'partition/complete'],
])('compare %j is refused', async ([args, hint]) => {
  const { exitCode, stderr } = await cli(['compare', ...args], scratchFolder());
  expect(exitCode).toBe(2);
  expect(stderr).toContain(hint);
});
