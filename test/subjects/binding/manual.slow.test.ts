import { expect, test } from 'vitest';
import { cli, cliReport } from '../../helpers/cli.ts';
import { optionalTool } from '../../helpers/optional-tool.ts';
import { libraryEnv, manualExample } from './fixtures/adapters.ts';

test("the manual's Python adapter conforms, and passes a run", async (context) => {
  optionalTool(context, 'python3');
  const target = manualExample('python', 'adapter.py');
  const env = await libraryEnv(32);
  expect(await cli(['conform', target], undefined, env)).toMatchObject({ exitCode: 0 });
  const { exitCode, report } = await cliReport(['--target', target, '--runs', '100'], undefined, env);
  const sum = (field) => report.results.reduce((total, result) => total + result[field], 0);
  expect(exitCode).toBe(0);
  expect(sum('executed')).toBeGreaterThan(Math.max(100, 0.9 * sum('cases')));
});
