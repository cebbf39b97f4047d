import { expect, test } from 'vitest';
import { catalogue } from '../../properties/index.ts';
import { triggers } from '../../replays/triggers.ts';
import { loadKnownDefects } from '../../src/store/known-defects.ts';
import suite from '../../src/suite.ts';
import { cli, cliReport } from '../helpers/cli.ts';

const isDistributed = (id: string) => catalogue.find((property) => property.id === id).isDistributed;
const parallel = loadKnownDefects(suite).filter(({ data }) => isDistributed(data.property));

test('the defects of PT-Scotch account for nothing in a sequential property', () => {
  const touched = parallel.flatMap(({ record }) => triggers[record.name].map(({ property }) => property));
  expect(touched.length).toBeGreaterThan(0);
  expect(touched.filter((id) => !isDistributed(id))).toEqual([]);
});

test('a sequential run neither replays them nor warns of them', async () => {
  const { exitCode, report } = await cliReport([
    '--only',
    'distributed/*',
    '--only',
    'diameter/*',
    '--runs',
    '5',
    '--seed',
    '1',
  ]);
  expect(exitCode).toBe(0);
  expect(report.warnings).toEqual([]);
  expect(JSON.stringify([report.findings, report.replayed, report.fixed])).not.toContain('dgraph');
});

test('without MPI, a replay says what it needs, and a crash can still be written in C', async () => {
  expect(await cli(['replay', 'dgraph-scatter-null'])).toMatchObject({
    exitCode: 2,
    stdout: expect.stringContaining('needs an mpi: target'),
  });
  expect(await cli(['replay', 'dgraph-scatter-null', '--emit', 'c'], undefined, { PATH: '' })).toMatchObject({
    exitCode: 0,
    stdout: expect.stringContaining('mpirun -n 2'),
  });
});
