import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { run } from '../../../src/commands/run.ts';
import suite from '../../../src/suite.ts';
import { BIN, cliReport, PLAIN_ENV, scratchFolder } from '../../helpers/cli.ts';

const ENDLESS = ['--no-known', '--only', 'coloring/valid', '--seed', '1', '--jobs', '1', '--time', '1h'];

test('a new finding is printed through a pipe while the search goes on', async () => {
  const running = execa(process.execPath, [BIN, ...ENDLESS], { cwd: scratchFolder(), env: PLAIN_ENV, reject: false });
  for await (const line of running)
    if (/^FOUND .*SCOTCH_graphColor in coloring\/valid/.test(line)) running.kill('SIGINT');
  expect((await running).exitCode).toBe(130);
});

test('--fail-fast ends at the first shrunk finding, with its replay and its reports', async () => {
  const { exitCode, report, stdout, cwd } = await cliReport([
    ...ENDLESS,
    '--only',
    'graph/base',
    '--fail-fast',
    '--junit',
    'junit.xml',
  ]);
  expect(exitCode).toBe(1);
  expect(report).toMatchObject({
    interrupted: false,
    failedFast: true,
    findings: [{ shrunk: true, exposure: 'ordinary' }],
  });
  expect(report.results.filter(({ status }) => status === 'passed')).toEqual([]);
  expect(existsSync(join(cwd, 'replays', `${report.findings[0]!.seed}.json`))).toBe(true);
  expect(readFileSync(join(cwd, 'junit.xml'), 'utf8')).toContain('<failure');
  expect(stdout).toContain('Stopped by --fail-fast. 1 new finding');
});

test('with --fail-fast, a property that had no turn is skipped', async () => {
  const only = ['coloring/valid', 'graph/base', 'partition/complete'];
  const { cwd, report: first } = await cliReport([
    '--only',
    'coloring/valid',
    '--no-known',
    '--seed',
    '1',
    '--runs',
    '50',
  ]);
  // Without the known defects, the stored replay is a new finding before any search starts.
  const options = { only, store: join(cwd, 'replays'), failFast: true, jobs: 1 };
  const report = await run(options, { suite: { ...suite, defectFolder: undefined } });
  expect(report.findings.map(({ seed }) => seed)).toEqual([first.findings[0]!.seed]);
  expect(report.results.map(({ status }) => status)).toEqual(['failed', 'failed', ...Array(4).fill('skipped')]);
  expect(report.results.at(-1)!.reason).toContain('first new finding');
});

test('--fail-fast changes nothing in a run that finds nothing', async () => {
  const { exitCode, report } = await cliReport(['--only', 'coloring/valid', '--runs', '20', '--fail-fast']);
  expect([exitCode, report.failedFast, report.results[0]!.cases]).toEqual([0, undefined, 20]);
});
