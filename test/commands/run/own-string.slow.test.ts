import { expect, test } from 'vitest';
import { gridWithPair } from '../../../scripts/support/grid.ts';
import { checkProperty } from '../../../src/check.ts';
import { cli, cliReport, scratchFolder } from '../../helpers/cli.ts';
import { fileOf } from './fixtures/files.ts';
import { planted } from './fixtures/planted.ts';

/** C that fails `routine` after the real call, if the last string that `parser` took holds `word`. */
const failsWithWord = (parser, word, routine) => `
  static int armed;
  int SCOTCH_${parser}(SCOTCH_Strat *strategy, const char *source) {
    armed = strstr(source, "${word}") != NULL;
    return REAL(${parser})(strategy, source);
  }
  ${routine}`;

test('the graph and the string shrink, the counts stay, and the replay holds them all', async (context) => {
  const routine = `int SCOTCH_graphPart(SCOTCH_Graph *graph, Num partCount, SCOTCH_Strat *strategy, Num *parts) {
    int status = REAL(graphPart)(graph, partCount, strategy, parts);
    if (armed && view(graph).vertices >= 3) parts[0] = -1;
    return status;
  }`;
  const target = ['--target', await planted(context, failsWithWord('stratGraphMap', 'x', routine))];
  const { report, exitCode, cwd } = await cliReport([
    ...['--graph', fileOf('a.grf', gridWithPair(30)), '--only', 'partition/complete', ...target],
    ...['--strategy', 'r{job=t,sep=m{vert=80,low=h{pass=3}x,asc=f}|g}', '--parts', '5', '--threads', '2'],
  ]);
  const inputs = { strategy: { source: 'r{sep=hx}' }, partCount: 5, threads: 2 };
  expect(report.findings).toMatchObject([{ status: 'new', size: { vertices: 3, edges: 0 }, case: { inputs } }]);
  const [{ seed }] = report.findings;
  expect(report.graphs[0].verdicts).toMatchObject([{ status: 'fails', causes: [{ seed }] }]);
  expect(exitCode).toBe(1);
  expect((await cli(['replay', seed, ...target], cwd)).exitCode).toBe(1);
});

test("a known defect of strings is named, but does not hide another failure of the user's string", async (context) => {
  const routine = `int SCOTCH_graphOrder(SCOTCH_Graph *graph, SCOTCH_Strat *strategy, Num *a, Num *b, Num *c, Num *d, Num *e) {
    return armed ? 1 : REAL(graphOrder)(graph, strategy, a, b, c, d, e);
  }`;
  const target = await planted(context, failsWithWord('stratGraphOrder', 'pass=7', routine));
  const options = {
    graph: fileOf('a.grf', gridWithPair(60)),
    targets: [target],
    runs: 1,
    seed: 1,
    store: scratchFolder(),
  };
  const withPasses = (passes) =>
    checkProperty('ordering/bijective', {
      ...options,
      strategy: `n{sep=/vert>8?h;,ole=o{strat=g{pass=${passes}}},ose=s}`,
    });
  expect((await withPasses(7)).findings).toMatchObject([
    { status: 'new', case: { inputs: { strategy: { source: 'g{pass=7}' } } } },
  ]);
  const { findings } = await withPasses(3);
  expect(new Set(findings.map(({ defect }) => defect?.name))).toEqual(new Set(['order-nested-components']));
});
