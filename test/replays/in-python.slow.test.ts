import { execa } from 'execa';
import { expect, test } from 'vitest';
import { reproductionOf } from '../../scripts/support/reproductions.ts';
import { loadKnownDefects } from '../../src/store/known-defects.ts';
import suite from '../../src/suite.ts';
import { packagePath } from '../../src/support/package-root.ts';
import { launchesOf } from '../../src/targets/bindings/launches.ts';
import { scratchFolder } from '../helpers/cli.ts';
import { optionalTool } from '../helpers/optional-tool.ts';

const records = loadKnownDefects(suite)
  .map(({ record, cases }) => ({ ...record, prefix: cases[0].property.isDistributed ? 'mpi:' : '' }))
  .filter((record) => reproductionOf(record).endsWith('.py'));

test.for(records)('$name shows in plain Python', async (record, context) => {
  optionalTool(context, 'python3');
  if (record.prefix) optionalTool(context, 'conda client');
  const launches = await launchesOf(`${record.prefix}binding:${record.binding}@${record.releases.failing.at(-1)}`, {});
  const { command, env } = launches.at(record.width === 32 ? 0 : -1);
  const { failed, stderr, signal } = await execa(
    command[0],
    [packagePath('native', 'reproductions', reproductionOf(record))],
    {
      cwd: scratchFolder(),
      env: { ...env, SCOTCH_PTHREAD_NUMBER: '1', MALLOC_PERTURB_: '170' },
      reject: false,
    },
  );
  expect(failed).toBe(true);
  // The exception must come from the binding, or from the program's assertion, and not from a slip in the program.
  expect(signal ?? stderr).toMatch(/^SIGSEGV$|AssertionError|File ".*\/site-packages\/(scotchpy|pyscotch)\//);
});
