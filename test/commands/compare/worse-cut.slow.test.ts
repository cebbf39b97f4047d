import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runC } from '../../helpers/c-programs.ts';
import { cli, cliReport } from '../../helpers/cli.ts';
import { afterPartition, comparing, SWAP_PARTS, soundBuild } from './builds.ts';

test('a worse cut is found, shrunk, stored, replayed and emitted, and leaves run alone', async (context) => {
  const [sound, worse] = [await soundBuild(), await afterPartition(context, SWAP_PARTS)];
  const { exitCode, report, cwd } = await cliReport(await comparing(worse));
  expect(exitCode).toBe(1);
  expect(report.findings).toMatchObject([
    { status: 'new', symptom: 'worse', property: 'partition/complete', routine: 'SCOTCH_graphPart', clause: 'cut' },
  ]);
  const [{ seed, size, file }] = report.findings;
  expect(size.vertices).toBe(150);
  const cut = report.comparisons[0].ratios.find(({ measure, family }) => measure === 'cut' && !family);
  expect(cut.low).toBeGreaterThan(1.05);

  expect((await cli(['replay', seed, '--target', worse], cwd)).exitCode).toBe(1);
  expect((await cli(['replay', seed, '--target', sound], cwd)).exitCode).toBe(0);
  const { stdout: source } = await cli(['replay', seed, '--emit', 'c'], cwd);
  expect(await runC(context, source, sound)).toMatchObject({ status: 0 });

  const ran = await cliReport(['--target', worse, '--only', 'diameter/bounds', '--runs', '5', '--jobs', '1'], cwd);
  expect(ran.exitCode).toBe(0);
  expect(ran.report.warnings.join()).toContain('a loss against a baseline');

  const stored = JSON.parse(readFileSync(join(cwd, file), 'utf8'));
  writeFileSync(join(cwd, file), JSON.stringify({ ...stored, loss: undefined }));
  expect(await cli(['replay', seed, '--target', sound], cwd)).toMatchObject({ exitCode: 2 });
});
