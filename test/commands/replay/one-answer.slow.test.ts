import { chmodSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../../../src/support/package-root.ts';
import { cli, cliReport, scratchFolder } from '../../helpers/cli.ts';
import { optionalTool } from '../../helpers/optional-tool.ts';
import { FAULTY, FORMAT_1, MENDED, put, replayText } from '../../store/replay-files.ts';
import { planted } from '../run/fixtures/planted.ts';

/** A user's own copy of a known defect's case. */
function copyOf(name: string, changes: object = {}): string {
  const { defect: _record, ...replay } = JSON.parse(
    readFileSync(packagePath('replays', 'known', `${name}.json`), 'utf8'),
  );
  return JSON.stringify({ ...replay, seed: 'mine', related: [], original: undefined, ...changes });
}

async function answers(text: string, property: string, target: string) {
  const cwd = scratchFolder();
  put(join(cwd, 'replays'), 'mine.json', text);
  return {
    replay: await cliReport(['replay', 'mine', '--target', target], cwd),
    run: await cliReport(['--only', property, '--runs', '8', '--seed', '1', '--target', target], cwd),
    bisect: await cliReport(['bisect', 'mine', '--target', target, '--target', scratchFolder()], cwd),
  };
}

test("every command attributes a user's crash to the known defect, and names its fix", async (context) => {
  optionalTool(context, 'conda client');
  const { replay, run, bisect } = await answers(copyOf('order-nested-components'), 'strategy/ordering', FAULTY);
  for (const { stdout } of [replay, run, bisect]) expect(stdout).toContain('order-nested-components (fixed in 7.0.11)');
  expect(replay.report.findings).toMatchObject([{ status: 'known', seed: 'mine' }]);
  expect(run.report.replayed).toContainEqual(expect.objectContaining({ seed: 'mine', bearing: 'same' }));
  expect([replay.exitCode, run.exitCode, bisect.exitCode]).toEqual([1, 0, 1]);
});

test('a case that now only fails on another defect does not "pass"', async (context) => {
  optionalTool(context, 'conda client');
  const text = replayText({ seed: 'mine', clause: 'no-crash', symptom: 'crash' });
  const { replay, run, bisect } = await answers(text, 'coloring/valid', FAULTY);
  for (const { stdout } of [replay, run, bisect]) expect(stdout).toContain('color-same-round (fixed in 7.0.11)');
  expect(replay.stdout).toMatch(/^Does not reproduce on/m);
  expect(replay.stdout).not.toContain('Passes');
  expect(run.report.fixed).toContainEqual(expect.objectContaining({ seed: 'mine' }));
  expect(replay.exitCode).toBe(0);
});

test('a case that another defect blocks gets no verdict', async (context) => {
  optionalTool(context, 'conda client');
  const text = copyOf('order-compressed-component', {
    distinctFrom: ['order-compressed-component'],
    intermittent: { failures: 1, cases: 9000, tries: 100_000 },
  });
  const { replay, run, bisect } = await answers(text, 'ordering/bijective', MENDED);
  for (const { stdout } of [replay, run, bisect]) expect(stdout).toMatch(/first meets .* order-compressed-component/);
  expect(run.report.fixed.map(({ seed }) => seed)).not.toContain('mine');
  expect([replay.exitCode, bisect.exitCode]).toEqual([2, 2]);
  const { stderr } = await cli(['replay', 'mine', '--target', MENDED, '--emit', 'md'], replay.cwd);
  expect(stderr).toMatch(/first meets .* order-compressed-component/);
});

test('a crash that turns into a printed error is not fixed', async (context) => {
  const source = `int SCOTCH_graphPartOvl(SCOTCH_Graph *graph, Num partCount, SCOTCH_Strat *strategy, Num *parts) {
    for (Num vertex = 0; vertex < view(graph).vertices; vertex++) parts[vertex] = 0;
    SCOTCH_errorPrint("wgraphPart: invalid parameters");
    return 0;
  }`;
  const { exitCode, report } = await cliReport([
    'replay',
    'overlap-empty-side',
    '--target',
    await planted(context, source),
  ]);
  expect(report.findings).toMatchObject([{ status: 'known', observed: expect.stringContaining('invalid parameters') }]);
  expect([exitCode, report.fixed]).toEqual([1, []]);
});

test("a known defect's case that fails in another way is a new finding, however short the search", async (context) => {
  const source = `int SCOTCH_graphCheck(const SCOTCH_Graph *graph) {
    GraphView v = view(graph);
    if (v.vertices == 2 && v.vertexLoads && v.vertexLoads[0] == 1 << 30) abort();
    return REAL(graphCheck)(graph);
  }`;
  const search = ['--only', 'graph/overflow', '--runs', '1', '--seed', '1'];
  const { exitCode, report } = await cliReport([...search, '--target', await planted(context, source)]);
  expect(report.findings).toMatchObject([{ status: 'new', symptom: 'crash' }]);
  expect([exitCode, report.fixed]).toEqual([1, []]);
});

test('--emit json keeps the original case', async () => {
  const cwd = scratchFolder();
  const { stdout } = await cli(['replay', put(cwd, 'mine.json', FORMAT_1), '--emit', 'json'], cwd);
  expect(JSON.parse(stdout).original).toEqual(JSON.parse(FORMAT_1).original);
});

test.for(['md', 'c'])('--emit %s runs nothing that a file names', async (format) => {
  const cwd = scratchFolder();
  chmodSync(put(cwd, 'notes@1', '#!/bin/sh\ntouch ran\n'), 0o755);
  const records = [{ binding: './notes', releases: { failing: ['1'] } }, { releases: { failing: ['9.9.9'] } }];
  for (const record of records) {
    const defect = { name: 'x', summary: 's', trigger: 't', ...record };
    const { case: inputs } = JSON.parse(FORMAT_1);
    const file = put(
      cwd,
      'shared.json',
      replayText({ defect, clause: 'every-color-used', outputs: undefined, case: inputs }),
    );
    const { stdout, stderr } = await cli(['replay', file, '--emit', format], cwd);
    expect(stdout + stderr).not.toMatch(/notes@1|9\.9\.9|adapter/);
  }
  expect(existsSync(join(cwd, 'ran'))).toBe(false);
});
