import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../../../src/support/package-root.ts';
import { cliReport, scratchFolder } from '../../helpers/cli.ts';
import { optionalTool } from '../../helpers/optional-tool.ts';

test('a crash that does not come again is still attributed to its own case', async (context) => {
  optionalTool(context, 'python3');
  const target = `binding:${join(import.meta.dirname, 'fixtures', 'crashes_once.py')}`;
  const options = ['--only', 'coloring/valid', '--runs', '2000', '--jobs', '1', '--seed', '1'];
  const env = {
    CRASH_MARK: join(scratchFolder(), 'crashed'),
    PYTHONPATH: packagePath('native', 'adapters', 'python'),
    PYTHONDONTWRITEBYTECODE: '1',
  };
  const { report } = await cliReport(['--target', target, ...options], undefined, env);
  expect(report.findings).toMatchObject([{ status: 'flaky', symptom: 'crash', size: { vertices: 13 } }]);
});
