import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { obtainParallel } from '../../../src/targets/mpi/obtain.ts';
import { cli, cliReport, scratchFolder } from '../../helpers/cli.ts';
import { optionalTool } from '../../helpers/optional-tool.ts';

const FEW = ['--only', 'distributed/build', '--only', 'abi/parallel-*', '--runs', '4', '--seed', '1'];
const statuses = ({ results }) => Object.fromEntries(results.map(({ property, status }) => [property, status]));

test.for(['mpi:conda:7.0.11', 'mpi:conda:7.0.11:mpich'])('%s runs on its own MPI', async (target, context) => {
  optionalTool(context, 'conda client');
  const { exitCode, report } = await cliReport(['--target', target, ...FEW]);
  expect(exitCode).toBe(0);
  expect(statuses(report)).toMatchObject({ 'distributed/build': 'passed', 'abi/parallel-header': 'passed' });
});

test('a suffixed pair is built and audited', async (context) => {
  optionalTool(context, 'mpicc');
  optionalTool(context, 'apt');
  const { report } = await cliReport(['--target', 'mpi:default', ...FEW, '--no-known']);
  expect(report.targets.map(({ suffix }) => suffix)).toEqual(['_32', '_64']);
  expect(statuses(report)).toMatchObject({ 'distributed/build': 'passed' });
  expect(report.findings.map(({ clause, routine }) => `${clause} ${routine}`).sort()).toEqual([
    'prototypes SCOTCH_dgraphBuildGrid3D',
    'suffixed SCOTCH_contextBindDgraph',
    'types-defined SCOTCH_dgraphSizeof',
  ]);
  expect((await cli(['--target', 'mpi:default', '--only', 'abi/*'])).exitCode).toBe(0);
});

test('the launcher can be replaced, and starts each rank count once', async (context) => {
  const mpirun = optionalTool(context, 'mpirun');
  optionalTool(context, 'apt');
  const { env, library } = (await obtainParallel('debian', {})).builds[0];
  const folder = scratchFolder();
  const launcher = join(folder, 'srun');
  writeFileSync(launcher, `#!/bin/sh\necho "$1 $3" >> "$0.log"\nshift\nexec ${mpirun} "$@"\n`);
  chmodSync(launcher, 0o755);
  const options = ['--only', 'distributed/build', '--runs', '40', '--seed', '1', '--no-known'];
  const { exitCode } = await cli(['--target', `mpi:${library.layers.parallel}`, ...options], folder, {
    ...env,
    SCOTCH_CHECK_MPIRUN: `${launcher} --mine`,
  });
  expect(exitCode).toBe(0);
  const starts = readFileSync(`${launcher}.log`, 'utf8').trim().split('\n');
  expect(starts).toContain('--mine 2');
  expect(starts).toEqual([...new Set(starts)]);
});

test("doctor explains a launcher that is missing, or is another MPI's", async (context) => {
  optionalTool(context, 'mpirun');
  optionalTool(context, 'conda client');
  await obtainParallel('debian', {});
  const [hydra] = (await obtainParallel('conda:7.0.11:mpich', {})).builds;
  const doctor = (SCOTCH_CHECK_MPIRUN) =>
    cli(['doctor', '--target', 'mpi:debian'], undefined, { ...hydra.env, SCOTCH_CHECK_MPIRUN });
  expect(await doctor(hydra.launcher[0])).toMatchObject({
    exitCode: 2,
    stdout: expect.stringContaining('another MPI'),
  });
  expect(await doctor('no-such-mpirun')).toMatchObject({
    exitCode: 2,
    stdout: expect.stringContaining('SCOTCH_CHECK_MPIRUN names no-such-mpirun'),
  });
});
