import { expect, test } from 'vitest';
import { cliReport } from '../helpers/cli.ts';
import { optionalTool } from '../helpers/optional-tool.ts';

test("the tree's own CMake files build what the options ask for, and its static install is checked", async (context) => {
  for (const tool of ['apt', 'cmake', 'gfortran'] as const) optionalTool(context, tool);
  const target = 'cmake[-DINTSIZE=64 -DCMAKE_BUILD_TYPE=None]:default';
  const only = ['abi/header', 'fortran/header', 'partition/complete'].flatMap((id) => ['--only', id]);
  const { exitCode, report } = await cliReport(['--target', target, ...only, '--runs', '10', '--seed', '1']);
  expect(exitCode).toBe(0);
  expect(report.targets).toMatchObject([{ width: 64, suffix: '' }]);
  expect(report.results.map(({ executed }) => executed > 0)).toEqual([true, true, true]);
});
