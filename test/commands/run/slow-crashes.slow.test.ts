import { expect, test } from 'vitest';
import { cliReport } from '../../helpers/cli.ts';
import { afterColoring, coloring, notKnown, planted } from './fixtures/planted.ts';

test('a crash that comes after the timeout of the shrinker still shrinks', async (context) => {
  const target = await planted(context, afterColoring('if (v.vertices >= 5) usleep(250000), abort();'));
  const { report } = await cliReport(coloring(target, '--seed', '1', '--runs', '12', '--timeout', '3s'));
  expect(notKnown(report)).toMatchObject([{ symptom: 'crash', size: { vertices: 5, edges: 0 } }]);
});

test.for([
  // The case that timed out stays under the crash, so that later ones at its site count as repeats.
  { large: 'crash after the timeout', wait: 'usleep(600000)', symptoms: ['crash'], related: [{ symptom: 'hang' }] },
  { large: 'never end', wait: 'pause()', symptoms: ['crash', 'hang'], related: [] },
])('where small cases crash slowly and large ones $large, the findings are $symptoms', async (row, context) => {
  const source = afterColoring(`
    if (v.vertices > 5) ${row.wait};
    if (v.vertices >= 5) usleep(120000), abort();`);
  const options = ['--seed', '1', '--runs', '1', '--timeout', '0.4s'];
  const { report } = await cliReport(coloring(await planted(context, source), ...options));
  const found = notKnown(report).sort((a, b) => a.size.vertices - b.size.vertices);
  expect(found.map(({ symptom }) => symptom)).toEqual(row.symptoms);
  expect(found[0]).toMatchObject({ size: { vertices: 5, edges: 0 }, related: row.related });
});

test('a slow crash does not shrink to a quick one through a case that is only slow', async (context) => {
  const source = afterColoring(`
    if (v.vertices >= 7 && v.vertices <= 9 && !v.arcLoads) __builtin_trap();
    if (v.vertices == 13 && v.arcCount > 0) {
      usleep(150000);
      if (v.arcLoads) abort();
    }`);
  const options = ['--seed', '2', '--runs', '600', '--max-vertices', '13', '--timeout', '2s'];
  const { report } = await cliReport(coloring(await planted(context, source), ...options));
  expect(notKnown(report).map(({ size }) => size.vertices)).toEqual([7, 13]);
});
