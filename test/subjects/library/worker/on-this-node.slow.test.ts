import { expect, test } from 'vitest';
import { afterColoring, coloring, notKnown, planted } from '../../../commands/run/fixtures/planted.ts';
import { cli, cliReport } from '../../../helpers/cli.ts';
import { optionalTool } from '../../../helpers/optional-tool.ts';
import { FAULTY, MENDED } from '../../../store/replay-files.ts';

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

test('forked and spawned workers give the same findings', async (context) => {
  const target = await planted(
    context,
    afterColoring(`
      if (v.vertices == 3 && v.vertexLoads) raise(SIGSEGV);
      if (v.vertices == 4 && v.arcLoads) exit(0);
      if (v.vertices == 5) *colorCount = 0;`),
  );
  const findingsWith = async (way) => {
    const args = coloring(target, '--seed', '3', '--runs', '60', '--max-vertices', '5');
    const { report } = await cliReport(args, undefined, { SCOTCH_CHECK_WORKERS: way });
    return { all: report.findings.map(({ file: _file, ...rest }) => rest), fresh: notKnown(report) };
  };
  const forked = await findingsWith('fork');
  const spawned = await findingsWith('spawn');
  expect(spawned.all).toEqual(forked.all);
  expect(spawned.fresh.map(({ observed }) => observed)).toEqual(
    expect.arrayContaining(['killed by SIGSEGV in SCOTCH_graphColor', 'exited with status 0 in SCOTCH_graphColor']),
  );
  const replayed = await cli(['replay', spawned.fresh[0].seed, '--target', target]);
  expect(replayed.stdout).toContain('Reproduces');
});
