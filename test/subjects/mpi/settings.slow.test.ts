import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cli, cliReport, scratchFolder } from '../../helpers/cli.ts';
import { optionalTool } from '../../helpers/optional-tool.ts';
import { plantedInCheck } from './planted.ts';

const BUILD = ['--only', 'distributed/build', '--seed', '1', '--no-known', '--max-vertices', '12'];

test('--ranks holds the count, and the report says which counts ran', async (context) => {
  const target = await plantedInCheck(context, 'if (ranks != 11) abort();');
  const { exitCode, stdout, report } = await cliReport(['--target', target, ...BUILD, '--runs', '4', '--ranks', '11']);
  expect(exitCode).toBe(0);
  expect(report.results).toMatchObject([{ executed: 4, ranks: [11] }]);
  expect(stdout).toContain('ran on 11 ranks');
});

test.for([
  [['--ranks', '2'], /needs an mpi: target/],
  [['--ranks', '257', '--target', 'mpi:debian'], /256/],
])('%j is refused', async ([args, words]) => {
  expect(await cli(args)).toMatchObject({ exitCode: 2, stderr: expect.stringMatching(words) });
});

test.for([
  ['mpi:debian', 'mpicc', 'multiple'],
  ['mpi:conda:7.0.11', 'conda client', 'funneled'],
])('the report states the thread level that %s needs, and what makes its results repeat', async (row, context) => {
  const [target, tool, withThreads] = row;
  optionalTool(context, tool);
  const options = [
    '--only',
    'distributed/threaded-partition',
    '--runs',
    '1',
    '--seed',
    '1',
    '--ranks',
    '3',
    '--no-known',
  ];
  const { stdout, report } = await cliReport(['--target', target, ...options, '--threads', '2']);
  for (const { threadLevel, repeats } of report.behaviours) {
    expect(threadLevel.withThreads).toBe(withThreads);
    expect(repeats.inProcess || repeats.settings.includes('one-thread')).toBe(true);
  }
  expect(stdout).toContain(`needs MPI_THREAD_${withThreads.toUpperCase()}`);
});

test('ranks on another node get all that they need, with no variable and no temporary folder of ours', async (context) => {
  const mpirun = optionalTool(context, 'mpirun');
  const target = await plantedInCheck(
    context,
    `if (!getenv("ON_OTHER_NODE") || !getenv("SCOTCH_PTHREAD_NUMBER")) abort();
    unsigned char *fresh = malloc(2000);
    if (fresh[1000] == 0) abort();
    free(fresh);`,
  );
  const folder = scratchFolder();
  // In place of ssh: it drops the options and the host, and runs the rest here, as a fresh login would.
  const agent = join(folder, 'agent');
  const login = `env -i PATH="$PATH" HOME=${folder} ON_OTHER_NODE=1 sh -c "$*"`;
  writeFileSync(
    agent,
    `#!/bin/sh\nwhile [ "\${1#-}" != "$1" ]; do shift; done\nshift\necho "$*" >> "$0.log"\nexec ${login}\n`,
  );
  chmodSync(agent, 0o755);
  const settings = {
    plm_rsh_agent: agent,
    oob_tcp_if_include: 'lo',
    btl: 'self,tcp',
    btl_tcp_if_include: 'lo',
    pml: 'ob1',
  };
  const launcher = [
    `${mpirun} --allow-run-as-root --bind-to none --host 127.0.0.2:2,127.0.0.3:2 --map-by node`,
    ...Object.entries({ ...settings, mpi_yield_when_idle: 1 }).map(([name, value]) => `--mca ${name} ${value}`),
  ].join(' ');
  const TMPDIR = scratchFolder();
  const options = ['--target', target, ...BUILD, '--runs', '4', '--ranks', '3'];
  const { exitCode, report } = await cliReport(options, folder, { SCOTCH_CHECK_MPIRUN: launcher, TMPDIR });
  expect([exitCode, report.results[0].executed]).toEqual([0, 4]);
  const remote = readFileSync(`${agent}.log`, 'utf8');
  expect(remote).toMatch(/orted|prted/);
  expect(remote).not.toContain(TMPDIR);
});
