import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test, vi } from 'vitest';
import { validColoring } from '../../../properties/coloring/valid.ts';
import { run } from '../../../src/commands/run.ts';
import suite from '../../../src/suite.ts';
import { packagePath } from '../../../src/support/package-root.ts';
import { BIN, cli, cliReport, scratchFolder } from '../../helpers/cli.ts';
import { FORMAT_1, put } from '../../store/replay-files.ts';
import { PLAYBACK, UNRULY } from './fixtures/adapters.ts';

const OPTIONS = ['--target', UNRULY, '--only', 'coloring/valid', '--runs', '60', '--seed', '1', '--no-known'];

function search(manner: string, timeout = 0.3) {
  vi.stubEnv('MANNER', manner);
  const settings = { only: [validColoring.id], targets: [UNRULY], runs: 60, seed: 1, jobs: 1, timeout };
  return run({ ...settings, maxVertices: 8, known: false }, { suite }).finally(vi.unstubAllEnvs);
}

test('unrelated prints do not break the stream, and what no case has is reported', async () => {
  const { results, findings, notes } = await search('noisy');
  expect(findings).toEqual([]);
  expect(results).toMatchObject([{ status: 'passed', executed: 60 }]);
  expect(notes).toContainEqual(expect.stringContaining('does not declare: base-1, gaps'));
});

test.for([
  ['newer', 'speaks protocol 2'],
  ['once', 'Does it go on after its first request?'],
  ['silent', 'gave no reply to case 1'],
  ['garbled', 'printed a line that is not JSON'],
  ['astray', 'replied to case 2 when case 1 was due'],
  ['fraction', 'as "colors" of graphColor'],
] as const)('a protocol error is reported clearly: %s', async ([manner, message]) => {
  await expect(search(manner)).rejects.toThrow(message);
});

test('a reply that never ends is refused at the size limit', async () => {
  // With a short timeout, a slow machine calls it a hang before so much is printed.
  await expect(search('endless', 60)).rejects.toThrow('printed more than 32 MiB');
});

test.for([
  ['short', { clause: 'color-range', size: { vertices: 1 } }],
  ['long', { clause: 'within-bounds', size: { vertices: 1 } }],
  ['crash', { symptom: 'crash', size: { vertices: 5, edges: 0 }, messages: ['last words'] }],
  ['hang', { symptom: 'hang', size: { vertices: 2, edges: 0 } }],
] as const)('"%s" is a finding for the exact case', async ([manner, finding]) => {
  expect((await search(manner)).findings).toMatchObject([{ status: 'new', ...finding }]);
});

test.for([
  ['unsupported', 'the adapter says: not today'],
  ['empty', 'the binding gives no colors, colorCount'],
] as const)('"%s" is skipped, never passed', async ([manner, reason]) => {
  expect((await search(manner)).results).toMatchObject([
    { status: 'skipped', reason: expect.stringContaining(reason) },
  ]);
});

test('a run in which no clause is judged exits 2', async () => {
  expect(await cli(OPTIONS, undefined, { MANNER: 'unpromised' })).toMatchObject({
    exitCode: 2,
    stdout: expect.stringContaining('no promise'),
  });
});

test('a replay does not pass because its clause cannot be judged', async () => {
  const { report, cwd } = await cliReport(OPTIONS, undefined, { MANNER: 'short' });
  const replay = (MANNER: string) => cli(['replay', report.findings[0]!.seed, '--target', UNRULY], cwd, { MANNER });
  expect((await replay('none')).exitCode).toBe(0);
  expect(await replay('countless')).toMatchObject({
    exitCode: 2,
    stdout: expect.stringContaining('gives no colorCount'),
  });
});

test.for(['SIGINT', 'SIGKILL'] as const)('%s leaves no adapter, and no child of one', async (signal) => {
  const cwd = scratchFolder();
  const PIDS = join(cwd, 'pids');
  const harness = execa(process.execPath, [BIN, ...OPTIONS], { cwd, env: { MANNER: 'hang', PIDS }, reject: false });
  const pids = () => readFileSync(PIDS, 'utf8').trim().split(/\s+/);
  await vi.waitFor(() => expect(pids().length).toBeGreaterThan(1), { timeout: 30_000 });
  harness.kill(signal);
  await harness;
  const isRunning = (pid: string) =>
    existsSync(`/proc/${pid}`) && !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  await vi.waitFor(() => expect(pids().filter(isRunning)).toEqual([]), { timeout: 30_000 });
});

test('an intermittent finding gets no program in the language of the binding', async () => {
  const intermittent = { failures: 2, cases: 10, tries: 5 };
  const file = put(scratchFolder(), 'rare.json', JSON.stringify({ ...JSON.parse(FORMAT_1), intermittent }));
  const replay = ['replay', file, '--target', PLAYBACK, '--emit', 'binding'];
  const { exitCode, stderr } = await cli(replay, undefined, { RECORDING: packagePath('test', 'released', 'format-1') });
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining('The failure is intermittent')]);
});
