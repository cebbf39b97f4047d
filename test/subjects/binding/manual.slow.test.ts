import { expect, test } from 'vitest';
import { cli } from '../../helpers/cli.ts';
import { optionalTool } from '../../helpers/optional-tool.ts';
import { libraryEnv, manualExample } from './fixtures/adapters.ts';

test("the manual's Python adapter conforms, and passes a run", async (context) => {
  optionalTool(context, 'python3');
  const target = manualExample('python', 'adapter.py');
  const env = await libraryEnv(32);
  expect(await cli(['conform', target], undefined, env)).toMatchObject({ exitCode: 0 });
  expect(await cli(['--target', target, '--runs', '200'], undefined, env)).toMatchObject({ exitCode: 0 });
});
