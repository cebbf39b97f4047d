import { expect, test } from 'vitest';
import { cliReport, scratchFolder } from '../../helpers/cli.ts';
import { put } from '../../store/replay-files.ts';
import { afterColoring, coloring, notKnown, planted } from './fixtures/planted.ts';

test('a graph of base 100000 is given to the routines that take it, and the others say why not', async () => {
  const file = put(scratchFolder(), 'path.grf', '0\n3 4\n100000 000\n1 100001\n2 100000 100002\n1 100001\n');
  const only = ['partition/complete', 'graph/accessors', 'metis/partition-v3'].flatMap((id) => ['--only', id]);
  const { exitCode, report } = await cliReport(['--graph', file, ...only]);
  const outcomes = new Set(report.results.map(({ property, status, reason }) => `${property} ${reason ?? status}`));
  expect([...outcomes]).toEqual([
    'partition/complete passed',
    'graph/accessors passed',
    'metis/partition-v3 the property takes base 0 or 1, not 100000',
  ]);
  expect(exitCode).toBe(0);
});

test('a fault that needs a base above 1 is found, with the smallest such base', async (context) => {
  const { report } = await cliReport(coloring(await planted(context, afterColoring('if (v.base > 1) status = 1;'))));
  expect(notKnown(report)).toMatchObject([
    { basis: 'implied', case: { inputs: { graph: { base: 2, neighbours: [[]] } } } },
  ]);
});
