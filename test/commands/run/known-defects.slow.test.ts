import { expect, test } from 'vitest';
import { cli, cliReport } from '../../helpers/cli.ts';
import { put } from '../../store/replay-files.ts';
import { afterColoring, coloring, notKnown, planted } from './fixtures/planted.ts';

const A_COLOR_EACH = `
  *colorCount = 0;
  for (SCOTCH_Num vertex = 0; vertex < v.vertices; vertex++) { colors[vertex] = (*colorCount)++; }`;

const CLAIM_FIXED_RELEASE =
  'void SCOTCH_version(int *major, int *minor, int *patch) { *major = 7, *minor = 0, *patch = 11; }';

test('a defect that has gone is reported fixed, and excuses nothing', async (context) => {
  // The clash that is left is just what the defect would have excused.
  const source = afterColoring(`if (v.vertices != 5 || v.base == 0) { ${A_COLOR_EACH} }`);
  const { exitCode, report } = await cliReport(coloring(await planted(context, source), '--runs', '3000'));
  expect(report.fixed).toContainEqual(expect.objectContaining({ defect: 'color-same-round' }));
  expect(report.findings).toMatchObject([{ status: 'new', clause: 'neighbours-differ', size: { vertices: 5 } }]);
  expect(exitCode).toBe(1);
});

test('a defect on a release that is recorded as fixed is new', async (context) => {
  const { exitCode, report } = await cliReport(coloring(await planted(context, CLAIM_FIXED_RELEASE)));
  expect(report.findings).toMatchObject([{ status: 'new', defect: { name: 'color-same-round' } }]);
  expect(exitCode).toBe(1);
});

test('the known clash does not hide a clash that has another cause', async (context) => {
  const source = afterColoring(`if (v.vertices >= 6) { ${A_COLOR_EACH} colors[v.vertices - 1] = --*colorCount - 1; }`);
  const { exitCode, report } = await cliReport(coloring(await planted(context, source)));
  expect(report.findings).toContainEqual(expect.objectContaining({ status: 'known', clause: 'neighbours-differ' }));
  expect(notKnown(report)).toMatchObject([
    { status: 'new', clause: 'neighbours-differ', size: { vertices: 6, edges: 1 } },
  ]);
  expect(exitCode).toBe(1);
});

test('the known clash does not hide one that it could have produced with another seed', async (context) => {
  const source = afterColoring(
    'if (v.vertices == 6) { *colorCount = 1; for (int at = 0; at < 6; at++) colors[at] = 0; }',
  );
  const { report } = await cliReport(coloring(await planted(context, source)));
  expect(notKnown(report)).toMatchObject([{ status: 'new', clause: 'neighbours-differ', size: { vertices: 6 } }]);
});

test('an erratic defect that passes is not called fixed, and its cases stay excluded', async (context) => {
  const source = `int SCOTCH_graphPartOvl(SCOTCH_Graph *graph, Num partCount, SCOTCH_Strat *strategy, Num *parts) {
    for (Num vertex = 0; vertex < view(graph).vertices; vertex++) parts[vertex] = 0;
    return 0;
  }`;
  const search = ['--only', 'strategy/overlap', '--runs', '200', '--seed', '1'];
  const target = await planted(context, source);
  const { report } = await cliReport(['--target', target, ...search]);
  const fixed = report.fixed.map(({ defect }) => defect);
  expect(fixed).toContain('overlap-empty-side');
  expect(fixed).not.toContain('overlap-selection');
  expect(report.notes).toContainEqual(expect.stringContaining('overlap-selection passed'));
  expect(report.results[0].excluded).toBeGreaterThan(0);
  expect(report.replayed).toContainEqual(expect.objectContaining({ defect: 'overlap-selection', byLuck: true }));
  const { stdout: emitted, cwd } = await cli(['replay', 'overlap-selection', '--emit', 'json']);
  for (const replay of ['overlap-selection', put(cwd, 'copy.json', emitted)])
    expect(await cli(['replay', replay, '--target', target])).toMatchObject({
      exitCode: 2,
      stdout: expect.stringMatching(/^No verdict .* by luck/m),
    });
});
