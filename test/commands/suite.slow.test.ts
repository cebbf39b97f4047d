import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { emit } from '../../src/commands/emit.ts';
import { replay } from '../../src/commands/replay.ts';
import { run } from '../../src/commands/run.ts';
import builtInSuite from '../../src/suite.ts';
import { scratchFolder } from '../helpers/cli.ts';
import suite from './fixtures/suite.mjs';

const OPTIONS = { seed: 1, runs: 200, jobs: 1 };

beforeEach(() => void vi.stubEnv('JUDGED_IN', join(scratchFolder(), 'processes')));
afterEach(vi.unstubAllEnvs);

const judgedElsewhere = () =>
  readFileSync(process.env.JUDGED_IN, 'utf8')
    .split('\n')
    .filter((pid) => pid && Number(pid) !== process.pid).length;

test('a suite finds the same with and without its module, and workers load it only with', async () => {
  const outcome = async (module) => {
    const { findings, results } = await run(OPTIONS, { suite: { ...suite, module } });
    return { findings, results: results.map((result) => ({ ...result, seconds: 0 })) };
  };
  const here = await outcome(undefined);
  expect(here.findings).toMatchObject([{ property: 'own/few-vertices', size: { vertices: 5 } }]);
  expect(judgedElsewhere()).toBe(0);
  expect(await outcome(suite.module)).toEqual(here);
  expect(judgedElsewhere()).toBeGreaterThan(200);
});

test('its findings replay and are emitted, and its known defects apply in workers', async () => {
  const store = scratchFolder();
  const [{ seed, file }] = (await run({ ...OPTIONS, store }, { suite })).findings;
  expect((await replay(seed, { store }, { suite })).findings).toMatchObject([{ seed }]);
  expect((await replay(seed, { store: scratchFolder() }, { suite })).findings).toMatchObject([{ seed }]);
  expect(await emit(seed, 'c', { store }, { suite })).toContain('SCOTCH_graphSize(');

  const defect = { name: 'five-or-more', summary: '', trigger: '', releases: { failing: [] } };
  writeFileSync(file, JSON.stringify({ ...JSON.parse(readFileSync(file, 'utf8')), defect }));
  const report = await run(OPTIONS, { suite: { ...suite, defectFolder: store } });
  expect(report.findings).toMatchObject([{ status: 'known', defect }]);
  expect(report.results.map(({ status, executed }) => [status, executed])).toEqual([
    ['known', 200],
    ['known', 200],
  ]);
});

test('a module that does not load, or holds another suite, is an error and no finding', async () => {
  const broken = join(scratchFolder(), 'broken.mjs');
  writeFileSync(broken, 'throw new Error("broken on purpose");');
  await expect(run(OPTIONS, { suite: { ...suite, module: broken } })).rejects.toThrow('broken on purpose');
  await expect(run(OPTIONS, { suite: { ...suite, module: builtInSuite.module } })).rejects.toThrow(
    'has no property own/',
  );
});
