import { expect, test } from 'vitest';
import { cliReport } from '../helpers/cli.ts';
import { optionalTool } from '../helpers/optional-tool.ts';

const target = 'cmake[-DINTSIZE=64 -DCMAKE_BUILD_TYPE=None]:default';

test("the tree's own CMake files build what the options ask for, and its static install is checked", async (context) => {
  for (const tool of ['apt', 'cmake', 'gfortran'] as const) optionalTool(context, tool);
  const only = ['abi/header', 'fortran/header', 'partition/complete'].flatMap((id) => ['--only', id]);
  const { exitCode, report } = await cliReport(['--target', target, ...only, '--runs', '10', '--seed', '1']);
  expect(exitCode).toBe(0);
  expect(report.targets).toMatchObject([{ width: 64, suffix: '' }]);
  expect(report.results.map(({ executed }) => executed > 0)).toEqual([true, true, true]);
});

test('a guided search has them build with probes, in libscotch and in its METIS layer', async (context) => {
  for (const tool of ['apt', 'cmake', 'gfortran'] as const) optionalTool(context, tool);
  const search = ['--baseline', 'cmake:default', '--only', 'metis/partition', '--runs', '200', '--seed', '1'];
  const { exitCode, report } = await cliReport(['--target', target, ...search]);
  expect(exitCode).toBe(0);
  const ran = report.coverage[0].files.filter(({ lines, missed }) => missed.length < lines).map(({ file }) => file);
  expect(ran).toEqual(expect.arrayContaining(['libscotch/kgraph_map_st.c', 'libscotchmetis/metis_graph_part.c']));
  expect(ran.filter((file) => file.startsWith('esmumps/'))).toEqual([]);
  expect(report.coverage[0].changed.lines).toBe(0);
  expect(report.notes).toContainEqual(expect.stringMatching(/corpus of these properties now has/));
});
