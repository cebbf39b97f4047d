import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cliReport } from '../../helpers/cli.ts';
import { afterColoring, coloring, notKnown, planted } from './fixtures/planted.ts';

test('a slow call that returns within the timeout is no finding, and a known defect stays known', async (context) => {
  const target = await planted(context, afterColoring('usleep(350000);'));
  const { exitCode, report } = await cliReport(coloring(target, '--runs', '1', '--timeout', '1.2s'));
  expect(report.findings.map(({ status }) => status)).toEqual(['known']);
  expect(report.results).toMatchObject([{ executed: 1 }]);
  expect(exitCode).toBe(0);
});

test('a hang that no fresh worker repeats is flaky', async (context) => {
  const target = await planted(context, afterColoring('if (calls == 20) pause();'));
  const { exitCode, report, cwd } = await cliReport(coloring(target, '--runs', '25', '--timeout', '2s'));
  expect(notKnown(report)).toMatchObject([{ status: 'flaky', symptom: 'hang' }]);
  expect(existsSync(join(cwd, 'replays'))).toBe(false);
  expect(exitCode).toBe(0);
});

test('so is one in a large case, whose call always takes a while', async (context) => {
  const fault = 'static int large; if (v.vertices > 1500 && ++large == 2) pause(); if (large) usleep(100000);';
  const target = await planted(context, afterColoring(fault));
  const size = ['--max-vertices', '9000', '--runs', '50', '--timeout', '3s'];
  const { report } = await cliReport(coloring(target, ...size));
  expect(notKnown(report)).toMatchObject([{ status: 'flaky', symptom: 'hang' }]);
});

test('a frequent flaky crash is a new finding, and ends the search', async (context) => {
  const target = await planted(context, afterColoring('if (calls == 3) abort();'));
  const { report } = await cliReport(coloring(target, '--runs', '100000'));
  expect(notKnown(report)).toMatchObject([{ status: 'new', symptom: 'crash', needsHistory: true }]);
  expect(report.results[0]!.reason).toContain('no fresh process repeated');
  expect(report.results[0]!.cases).toBeLessThan(100);
});
