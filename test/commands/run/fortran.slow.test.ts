import { expect, test } from 'vitest';
import { runC } from '../../helpers/c-programs.ts';
import { cli, cliReport } from '../../helpers/cli.ts';
import { optionalTool } from '../../helpers/optional-tool.ts';
import { afterColoring, notKnown, planted } from './fixtures/planted.ts';

const LAST_COLOR_LOST = `
  void scotchfgraphcolor_(SCOTCH_Graph *graph, Num *colors, Num *count, Num *flags, int *status) {
    NEXT(scotchfgraphcolor_)(graph, colors, count, flags, status);
    if (view(graph).vertices >= 3) colors[2] += 1;
  }`;

const search = (target: string) => ['--target', target, '--only', 'fortran/coloring', '--seed', '1', '--runs', '60'];

test('a wrapper that differs from C is blamed, and its Fortran program shows it', async (context) => {
  optionalTool(context, 'gfortran');
  const target = await planted(context, LAST_COLOR_LOST);
  const { exitCode, report, cwd } = await cliReport(search(target));
  expect(exitCode).toBe(1);
  expect(notKnown(report)).toMatchObject([{ routine: 'scotchfgraphcolor', size: { vertices: 3, edges: 0 } }]);
  const { stdout } = await cli(['replay', notKnown(report)[0].seed, '--target', target, '--emit', 'fortran'], cwd);
  expect(stdout).toMatch(/call scotchfgraphcolor ?\(/i);
  expect(await runC(context, stdout, target)).toMatchObject({ status: 1 });
  expect(await runC(context, stdout, 'debian')).toMatchObject({ status: 0 });
});

test('a wrapper that forgets its status is blamed', async (context) => {
  const source = `
    void scotchfgraphcolor_(SCOTCH_Graph *graph, Num *colors, Num *count, Num *flags, int *status) {
      SCOTCH_graphColor(graph, colors, count, *flags);
    }`;
  const { report } = await cliReport(search(await planted(context, source)));
  expect(notKnown(report)).toMatchObject([{ routine: 'scotchfgraphcolor' }]);
});

test('a fault of the C routine is not blamed on its wrapper', async (context) => {
  const source = `${afterColoring('colors[0] = -1;')}
    void scotchfgraphcolor_(SCOTCH_Graph *graph, Num *colors, Num *count, Num *flags, int *status) {
      *status = SCOTCH_graphColor(graph, colors, count, *flags);
    }`;
  const { report } = await cliReport([...search(await planted(context, source)), '--only', 'coloring/valid']);
  expect(notKnown(report)).toMatchObject([{ routine: 'SCOTCH_graphColor' }]);
});
