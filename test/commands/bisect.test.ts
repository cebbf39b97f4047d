import { expect, test } from 'vitest';
import type { BisectReport } from '../../src/model/bisection.ts';
import { cli, cliReport, scratchFolder } from '../helpers/cli.ts';
import { optionalTool } from '../helpers/optional-tool.ts';

test('the coloring fix is at 7.0.11, whatever the order, and a target that cannot run is named', async (context) => {
  optionalTool(context, 'conda client');
  const empty = scratchFolder();
  const targets = ['conda:7.0.11', 'conda:7.0.10', empty].flatMap((spec) => ['--target', spec]);
  const { exitCode, stdout, report } = await cliReport(['bisect', 'color-same-round', ...targets]);
  const { bisect } = report as BisectReport;
  expect(bisect).toMatchObject({ firstFailing: 'conda:7.0.10', firstFixed: 'conda:7.0.11', lastGood: null });
  expect(bisect.row.map(({ outcome }) => outcome)).toEqual(['fails', 'untested', 'passes']);
  expect(stdout).toMatch(/First fixed: +conda:7\.0\.11/);
  expect(stdout).toContain(`${empty} could not run the case`);
  expect(exitCode).toBe(1);
});

test.for([
  [['color-same-round', '--target', 'debian'], 'at least two'],
  [['nonsense', '--target', 'debian', '--target', 'default'], 'No replay'],
  [['42', '--target', 'debian', '--target', 'default'], 'seed of a run'],
] as const)('bisect %j is refused', async ([args, cause]) => {
  expect(await cli(['bisect', ...args])).toMatchObject({ exitCode: 2, stderr: expect.stringContaining(cause) });
});

test('--git-bisect skips a target that is broken, and stops at a wrong seed', async () => {
  const step = (seed: string) => cli(['replay', seed, '--git-bisect', '--target', `source:${scratchFolder()}`]);
  expect([(await step('color-same-round')).exitCode, (await step('nonsense')).exitCode]).toEqual([125, 128]);
});
