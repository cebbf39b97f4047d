import { expect, test } from 'vitest';
import { mendNames } from '../../../src/targets/mends/format.ts';
import { cliReport } from '../../helpers/cli.ts';
import { optionalTool } from '../../helpers/optional-tool.ts';

test('a mended target has lost the defect that the stock one beside it has, and nothing is excluded there', {
  timeout: 600_000,
}, async (context) => {
  optionalTool(context, 'apt');
  optionalTool(context, 'cc');
  const search = ['--only', 'coloring/valid', '--runs', '200', '--seed', '1'];
  const { report, exitCode } = await cliReport([...search, '--target', 'default', '--target', 'mended:default']);
  expect(exitCode).toBe(0);
  const [stock, , mended] = report.targets;
  // That defect came in after 7.0.3.
  const needed = mendNames().filter((name) => name !== 'dgraph-fold-declined');
  expect(mended).toMatchObject({ id: `mended-${stock.id}`, mended: expect.arrayContaining(needed) });
  expect(mended.build?.flags).toContain('-DINTSIZE32');
  const resultOn = ({ id }) => report.results.find(({ target }) => target === id);
  expect(resultOn(stock)).toMatchObject({ status: 'known' });
  expect(resultOn(mended)).toMatchObject({ status: 'passed', excluded: 0 });
});
