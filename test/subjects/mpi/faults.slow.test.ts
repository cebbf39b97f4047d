import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, onTestFinished, test, vi } from 'vitest';
import { BIN, cli, cliReport, PLAIN_ENV, scratchFolder } from '../../helpers/cli.ts';
import { plantedInCheck, processesMarked } from './planted.ts';

const WAIT = { timeout: 60_000, interval: 50 };
const SEARCH = ['--only', 'distributed/build', '--no-known', '--seed', '1', '--max-vertices', '12'];

test.for([
  ['a deadlock', 'for (;;) pause();', 'hang'],
  ['a dead rank', 'abort();', 'crash'],
] as const)('%s is a finding, shrunk and replayed, and leaves nothing behind', async ([, fault, symptom], context) => {
  const target = await plantedInCheck(context, `if (rank == 1 && vertices >= 3) ${fault}`);
  const TMPDIR = scratchFolder();
  const options = [...SEARCH, '--max-vertices', '4', '--ranks', '2', '--runs', '6', '--timeout', '2'];
  const { exitCode, report, cwd } = await cliReport(['--target', target, ...options], undefined, { TMPDIR });
  expect(exitCode).toBe(1);
  const minimal = { size: { vertices: 3, edges: 0 }, case: { inputs: { distribution: { ranks: 2 } } } };
  expect(report.findings).toMatchObject([{ status: 'new', symptom, routine: 'SCOTCH_dgraphCheck', ...minimal }]);
  await vi.waitUntil(() => processesMarked(TMPDIR).length === 0, WAIT);
  expect(readdirSync(TMPDIR)).toEqual([]);

  const replayOn = (spec) => cli(['replay', report.findings[0].seed, '--target', spec, '--timeout', '2'], cwd);
  expect([(await replayOn(target)).exitCode, (await replayOn('mpi:debian')).exitCode]).toEqual([1, 0]);
});

test.for([
  ['raise(SIGTERM);', /killed from outside, by SIGTERM/],
  ['{ fputs("ERROR: cannot launch thread (1)\\n", stderr); abort(); }', /refused Scotch a thread/],
])('a rank that the machine fails is no finding (%#)', async ([fault, words], context) => {
  const target = await plantedInCheck(context, `if (rank == 1) ${fault}`);
  const { exitCode, stderr, cwd } = await cli(['--target', target, ...SEARCH, '--runs', '8']);
  expect([exitCode, stderr, readdirSync(cwd)]).toEqual([2, expect.stringMatching(words), []]);
});

test.for(['SIGINT', 'SIGKILL'] as const)('%s during a deadlock leaves no rank and no file', async (signal, context) => {
  const cwd = scratchFolder();
  const TMPDIR = scratchFolder();
  const target = await plantedInCheck(context, 'if (rank == 1) { fclose(fopen("held", "w")); for (;;) pause(); }');
  const running = execa(process.execPath, [BIN, '--target', target, ...SEARCH, '--timeout', '10h'], {
    cwd,
    env: { ...PLAIN_ENV, TMPDIR },
    reject: false,
  });
  onTestFinished(() => void running.kill('SIGKILL'));
  await vi.waitUntil(() => existsSync(join(cwd, 'held')), WAIT);
  expect(processesMarked(TMPDIR).length).toBeGreaterThan(3);
  running.kill(signal);
  expect((await running).exitCode).toBe(signal === 'SIGINT' ? 130 : undefined);
  await vi.waitUntil(() => processesMarked(TMPDIR).length === 0, WAIT);
  expect(readdirSync(TMPDIR)).toEqual([]);
});
