import { expect, test } from 'vitest';
import { cliReport } from '../../helpers/cli.ts';
import { optionalTool } from '../../helpers/optional-tool.ts';

test('sanitized ranks pass sound cases, and give the report of the rank that is stopped', {
  timeout: 600_000,
}, async (context) => {
  optionalTool(context, 'mpicc');
  optionalTool(context, 'apt');
  const sound = ['--only', 'distributed/build', '--runs', '3', '--seed', '1'];
  const { exitCode, report } = await cliReport(['--target', 'mpi:default', '--sanitize', ...sound]);
  expect(exitCode).toBe(0);
  const passed = { status: 'passed' };
  expect(report).toMatchObject({ targets: [{ spec: 'mpi:sanitize:default' }, {}], results: [passed, passed] });

  const replayed = await cliReport(['replay', 'dgraph-scatter-null', '--target', 'sanitize:mpi:default']);
  expect(replayed.report.findings).toMatchObject([
    {
      status: 'known',
      facts: { rank: 1, sanitizer: expect.any(String) },
      site: { function: 'SCOTCH_dgraphScatter', file: 'library_dgraph_scatter.c', line: expect.any(Number) },
    },
  ]);
  expect(replayed.report.findings[0].messages.join('\n')).toContain('#0 SCOTCH_dgraphScatter');
});
