import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { grfText } from '../../../src/inputs/graph/files/write.ts';
import { expand } from '../../../src/inputs/recipe/expand.ts';
import { runC } from '../../helpers/c-programs.ts';
import { cli, cliReport, scratchFolder } from '../../helpers/cli.ts';
import { optionalTool } from '../../helpers/optional-tool.ts';
import { condaNight } from '../nightly/conda-night.ts';
import { afterPartition, comparing, reseeded, SWAP_PARTS, soundBuild } from './builds.ts';

test('other random numbers are no loss, and the page plots them', async (context) => {
  const { exitCode, report, cwd } = await cliReport(await comparing(await reseeded(context), '--html', 'page.html'));
  expect(exitCode).toBe(0);
  expect(report.comparisons[0].instances.some(({ identical }) => !identical)).toBe(true);
  expect(readFileSync(join(cwd, 'page.html'), 'utf8')).toContain('aria-label="cut: vertices"');
});

test('a result that is invalid is a finding, and not a small cut', async (context) => {
  const broken = await afterPartition(context, 'for (Num at = 0; at < v.vertices; at++) parts[at] = partCount;');
  const { exitCode, report } = await cliReport(await comparing(broken));
  expect(exitCode).toBe(1);
  expect(report.findings[0]).toMatchObject({ symptom: 'wrong', clause: 'part-range', shrunk: true });
  expect(report.comparisons[0].instances).toEqual([]);
});

test("a loss on the user's graph alone is found and bisected, and its C program measures as we do", async (context) => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'own.grf'), grfText(expand({ family: 'mesh-2d', vertices: 450, seed: 1 })));
  const [sound, worse] = [await soundBuild(), await afterPartition(context, `if (v.vertices > 400) ${SWAP_PARTS}`)];
  const { report } = await cliReport(await comparing(worse, '--graph', 'own.grf'), cwd);
  expect(report.findings).toMatchObject([{ symptom: 'worse', extent: { graphs: 'own.grf' } }]);
  const [{ seed }] = report.findings;
  const bisected = await cliReport(['bisect', seed, '--target', sound, '--target', worse, '--as-given'], cwd);
  expect(bisected.report.bisect).toMatchObject({ lastGood: sound, firstFailing: worse });
  const { stdout: source } = await cli(['replay', seed, '--emit', 'c'], cwd);
  const exact = source.replace('sum += log', 'require(fabs(figure - baseline[at]) < 1e-9, "another figure"); $&');
  expect(await runC(context, exact, sound)).toMatchObject({ status: 0 });
  expect(await runC(context, source.replace('figure = 0;', 'figure = 1e4;'), sound)).toMatchObject({ status: 1 });
});

test('a loss of time is found, and replayed beside its baseline', async (context) => {
  const spin = 'for (clock_t end = clock() + CLOCKS_PER_SEC / 50; v.vertices >= 300 && clock() < end;) continue;';
  const [sound, slow] = [await soundBuild(), await afterPartition(context, spin)];
  const { report, stdout, cwd } = await cliReport(await comparing(slow));
  expect(report.findings).toMatchObject([{ symptom: 'worse', clause: 'time' }]);
  expect(stdout).toContain('outputs identical in all');
  const replay = (target: string) =>
    cli(['replay', report.findings[0].seed, '--target', target, '--baseline', sound], cwd);
  expect([(await replay(slow)).exitCode, (await replay(sound)).exitCode]).toEqual([1, 0]);
});

test('a night compares a release with the one before, and names the defects that it fixes', async (context) => {
  optionalTool(context, 'conda client');
  const night = await condaNight(
    '--only',
    'partition/complete',
    '--backlog',
    '1',
    '--max-vertices',
    '60',
    '--runs',
    '4',
  );
  const { exitCode, report } = await cliReport([...night, '--seed', '1', '--jobs', '1']);
  expect(exitCode).toBe(0);
  expect(report.comparisons).toMatchObject([{ baseline: 'conda:7.0.10', target: 'conda:7.0.11' }]);
  expect(report.comparisons[0].instances.length).toBeGreaterThan(0);
  expect(report.comparisons[0].fixes.map(({ defect }) => defect)).toContain('color-same-round');
});

test('an upgrade names the defects that it brings in, but none of a width that the baseline lacks', async (context) => {
  optionalTool(context, 'conda client');
  const builds = ['--baseline', 'conda:7.0.4', '--target', 'conda:7.0.11'];
  const only = ['--only', 'mesh/ordering', '--only', 'ordering/*', '--runs', '2', '--max-vertices', '400'];
  const { report } = await cliReport(['compare', ...builds, ...only, '--seed', '1']);
  expect(report.comparisons[0].bringsIn.map(({ defect }) => defect)).toEqual(['order-check-components']);
});
