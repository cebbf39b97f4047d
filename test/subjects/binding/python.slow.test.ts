import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { packagePath } from '../../../src/support/package-root.ts';
import { launchesOf } from '../../../src/targets/bindings/launches.ts';
import { cliReport, scratchFolder } from '../../helpers/cli.ts';
import { optionalTool } from '../../helpers/optional-tool.ts';

async function search(context, adapter, env, ...options) {
  optionalTool(context, 'python3');
  const target = `binding:${join(import.meta.dirname, 'fixtures', adapter)}`;
  const { report } = await cliReport(
    ['--target', target, '--only', 'coloring/valid', '--jobs', '1', '--seed', '1', ...options],
    undefined,
    { ...env, PYTHONPATH: packagePath('native', 'adapters', 'python'), PYTHONDONTWRITEBYTECODE: '1' },
  );
  return report.findings;
}

test('a crash that does not come again is still attributed to its own case', async (context) => {
  const env = { CRASH_MARK: join(scratchFolder(), 'crashed') };
  expect(await search(context, 'crashes_once.py', env, '--runs', '2000')).toMatchObject([
    { status: 'flaky', symptom: 'crash', size: { vertices: 13 } },
  ]);
});

test('a crash in a fork is confirmed and shrunk without another start', async (context) => {
  const STARTS = join(scratchFolder(), 'starts');
  const findings = await search(context, 'crashes_from_three.py', { STARTS }, '--runs', '5', '--no-known');
  expect(findings).toMatchObject([{ status: 'new', facts: { signal: 'SIGABRT' }, size: { vertices: 3 } }]);
  expect(readFileSync(STARTS, 'utf8').trim().split('\n').length).toBeLessThan(4);
});

test('a rank starts each case without the messages of an earlier one', async (context) => {
  for (const tool of ['python3', 'conda client'] as const) optionalTool(context, tool);
  const [{ command, env }] = await launchesOf('mpi:binding:pyscotch', {});
  const input = [
    'from binding import Binding',
    'from ranks import MPI, as_rank',
    'sent = [MPI.COMM_WORLD.Isend(bytes(size), 0, tag=size) for size in (0, 8)]',
    'print(MPI.COMM_WORLD.Probe(), as_rank(Binding({}, "", {})).agree(None), MPI.COMM_WORLD.Iprobe())',
  ].join('\n');
  const cwd = packagePath('native', 'adapters', 'python');
  expect((await execa(command[0], ['-B', '-'], { cwd, env, input })).stdout).toBe('True None False');
});
