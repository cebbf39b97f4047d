import { constants } from 'node:os';
import { expect, test } from 'vitest';
import { obtainParallel } from '../../../src/targets/mpi/obtain.ts';
import { runC } from '../../helpers/c-programs.ts';
import { cli, cliReport } from '../../helpers/cli.ts';
import { optionalTool } from '../../helpers/optional-tool.ts';

/** No release has mended the tree, so this stands in for one. */
const MENDED_TREE = `static int mendedTree(void *graph, void *ordering, SCOTCH_Num *parents, SCOTCH_Num *sizes) {
  int status = SCOTCH_dgraphOrderTreeDist(graph, ordering, parents, sizes);
  for (long node = 0; node < SCOTCH_dgraphOrderCblkDist(graph, ordering); node++) parents[node] += parents[node] >= 0;
  return status;
}
#define SCOTCH_dgraphOrderTreeDist mendedTree`;

test('a search from nothing finds that the tree ignores base 1, shrinks it, and writes it in C', async (context) => {
  optionalTool(context, 'mpirun');
  optionalTool(context, 'apt');
  // The 64-bit build also hangs, which takes minutes to shrink.
  const target = `mpi:${(await obtainParallel('debian', {})).builds[0].library.layers.parallel}`;
  const options = ['--only', 'distributed/tree', '--no-known', '--seed', '1', '--runs', '20', '--max-vertices', '12'];
  const { exitCode, report, cwd } = await cliReport(['--target', target, ...options]);
  expect(exitCode).toBe(1);
  const found = report.findings.filter(({ routine }) => routine === 'SCOTCH_dgraphOrderTreeDist');
  expect(found).toMatchObject([
    {
      status: 'new',
      clause: 'based-parents',
      size: { vertices: 3, ranks: 2 },
      case: { inputs: { graph: { base: 1 } } },
    },
  ]);

  const { stdout: source } = await cli(['replay', found[0].seed, '--emit', 'c'], cwd);
  expect(source).toMatch(/mpicc .* && .*mpirun -n 2 \.\/case/);
  expect(await runC(context, source, 'mpi:debian')).toEqual({ status: 1, stderr: expect.stringContaining('DEFECT') });
  expect(
    await runC(context, source.replace('#include <ptscotch.h>', `$&\n${MENDED_TREE}`), 'mpi:debian'),
  ).toMatchObject({
    status: 0,
  });
  expect(await runC(context, source.replace('mpirun -n 2', 'mpirun -n 1'), 'mpi:debian')).toMatchObject({ status: 77 });
});

test('an emitted program also compiles against a suffixed PT-Scotch', async (context) => {
  optionalTool(context, 'mpicc');
  const statusOf = async (name: string) =>
    (await runC(context, (await cli(['replay', name, '--emit', 'c'])).stdout, 'mpi:default', { width: 64 })).status;
  expect(await statusOf('dgraph-scatter-null')).toBe(128 + constants.signals.SIGSEGV);
  // This one came with 7.0.4.
  expect(await statusOf('dgraph-fold-declined')).toBe(0);
});
