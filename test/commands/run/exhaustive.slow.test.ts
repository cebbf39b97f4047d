import { expect, test } from 'vitest';
import { countGraphs } from '../../../src/inputs/graph/all-graphs.ts';
import { cli, cliReport } from '../../helpers/cli.ts';
import { afterColoring, notKnown, planted } from './fixtures/planted.ts';

test('the exhaustive tier finds a fault of one graph, whose seed regenerates it', async (context) => {
  const degrees = [5, 1, 2, 2, 2, 2].map((degree, at) => `v.ends[${at}] - v.starts[${at}] == ${degree}`).join(' && ');
  const target = await planted(
    context,
    afterColoring(`if (v.vertices == 6 && ${degrees} && v.arcs[7] - v.base == 5) colors[0] = -1;`),
  );
  const { report } = await cliReport(['--exhaustive', '--only', 'coloring/valid', '--target', target]);
  expect(report.results[0].cases).toBe(countGraphs(6));
  const [finding] = notKnown(report);
  expect(finding).toMatchObject({ clause: 'color-range', size: { vertices: 6, edges: 7 }, smallest: true });
  expect((await cli(['replay', finding.seed, '--target', target])).exitCode).toBe(1);
});
