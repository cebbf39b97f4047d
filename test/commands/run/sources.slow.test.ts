import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { gridWithPair } from '../../../scripts/support/grid.ts';
import { countGraphs, graphAt } from '../../../src/inputs/graph/all-graphs.ts';
import { graphProblem } from '../../../src/inputs/graph/validity.ts';
import { cli, cliReport, scratchFolder } from '../../helpers/cli.ts';
import { afterColoring, notKnown, planted } from './fixtures/planted.ts';

function graphFile(contents) {
  const file = join(scratchFolder(), 'own.grf');
  writeFileSync(file, contents);
  return file;
}

test("a failure on the user's graph is shrunk from there, and replays from its file", async () => {
  const options = [
    '--graph',
    graphFile(gridWithPair(2000)),
    '--only',
    'ordering/bijective',
    '--no-known',
    '--seed',
    '1',
  ];
  const { exitCode, report, cwd } = await cliReport(options);
  const crash = report.findings.find(({ symptom }) => symptom === 'crash');
  expect(crash).toMatchObject({ status: 'new', size: { vertices: 3, edges: 1 }, smallest: true });
  expect(exitCode).toBe(1);
  expect((await cli(['replay', crash.seed], cwd)).exitCode).toBe(1);
  expect((await cli(['replay', crash.seed])).exitCode).toBe(2);
});

test('a property that cannot take the graph says why, and checking nothing is no success', async () => {
  const { exitCode, report } = await cliReport([
    '--graph',
    graphFile('0\n1 0\n0 001\n0 0\n'),
    '--only',
    'partition/complete',
  ]);
  expect(report.results[0]).toMatchObject({ status: 'skipped', reason: expect.stringContaining('zero vertex loads') });
  expect(exitCode).toBe(2);
});

test('a broken graph file is bad usage', async () => {
  const { exitCode, stderr } = await cli(['--graph', graphFile('0\n2 2\n0 000\n1 1\n1 5\n')]);
  expect(stderr).toMatch(/line 5: vertex 1 has the neighbour 5/);
  expect(exitCode).toBe(2);
});

test('the exhaustive tier holds each graph of up to 6 vertices once', () => {
  const graphs = Array.from({ length: countGraphs(6) }, (_, index) => graphAt(index));
  expect(new Set(graphs.map(({ neighbours }) => JSON.stringify(neighbours))).size).toBe(1 + 2 + 8 + 64 + 1024 + 32_768);
  expect(graphs.filter((graph) => graph.neighbours.length > 6 || graphProblem(graph))).toEqual([]);
});

test('a smaller graph that no shrink pass leads to is found by trying them all', async (context) => {
  const source = afterColoring(
    'if (v.vertices >= 5 ? v.arcCount == 0 : v.vertices == 3 && v.arcCount == 6 && v.base == 0 && !v.vertexLoads && !v.arcLoads) colors[0] = -1;',
  );
  const { report } = await cliReport([
    '--graph',
    graphFile(`0 9 0 0 000 ${'0 '.repeat(9)}`),
    '--only',
    'coloring/valid',
    '--target',
    await planted(context, source),
  ]);
  expect(notKnown(report)[0]).toMatchObject({ size: { vertices: 3, edges: 3 }, smallest: true });
});
