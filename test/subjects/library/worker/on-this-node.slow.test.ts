import { expect, test } from 'vitest';
import { coloring, notKnown, planted } from '../../../commands/run/fixtures/planted.ts';
import { cli, cliReport } from '../../../helpers/cli.ts';
import { optionalTool } from '../../../helpers/optional-tool.ts';
import { FAULTY, MENDED } from '../../../store/replay-files.ts';
import { SMALL, THREE_FAULTS } from './fixtures/three-faults.ts';

// CI runs these on each release of Node, where they must give these very answers.

test('a search of a real release shrinks its crash, and finds nothing else', async (context) => {
  optionalTool(context, 'conda client');
  const search = ['--only', 'ordering/bijective', '--no-known', '--seed', '1', '--runs', '300', '--max-vertices', '8'];
  const { report, cwd } = await cliReport([...search, '--target', MENDED]);
  expect(report.findings).toMatchObject([{ status: 'new', routine: 'SCOTCH_graphOrder', size: { vertices: 3 } }]);
  const [finding] = report.findings;
  expect([finding, ...finding.related].map(({ symptom }) => symptom)).toContain('crash');
  expect((await cli(['replay', finding.seed, '--target', MENDED], cwd)).stdout).toContain('order-compressed-component');
});

test('a replay fails on the last faulty release, and passes on the next', async (context) => {
  optionalTool(context, 'conda client');
  const { report } = await cliReport(['replay', 'color-same-round', '--target', FAULTY, '--target', MENDED]);
  expect(report.results.map(({ status }) => status)).toEqual(['known', 'known', 'passed', 'passed']);
  expect(report.findings).toMatchObject([{ symptom: 'wrong' }]);
});

test('a library that hangs while it loads says so', async (context) => {
  const target = await planted(context, '__attribute__((constructor)) static void start(void) { pause(); }');
  const { exitCode, stderr } = await cli(coloring(target));
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining('hangs while it loads (no return after 10 s)')]);
});

test('a crash, an exit and a wrong answer are three findings, shrunk and replayed', async (context) => {
  const target = await planted(context, THREE_FAULTS);
  const { report, cwd } = await cliReport(coloring(target, ...SMALL));
  const found = notKnown(report).toSorted((one, other) => one.size.vertices - other.size.vertices);
  expect(found).toMatchObject([
    { size: { vertices: 3, edges: 0 }, observed: 'killed by SIGSEGV in SCOTCH_graphColor' },
    { size: { vertices: 4, edges: 0 }, observed: 'exited with status 0 in SCOTCH_graphColor' },
    { size: { vertices: 5, edges: 0 }, symptom: 'wrong' },
  ]);
  expect((await cli(['replay', found[0].seed, '--target', target], cwd)).stdout).toContain('Reproduces');
});
