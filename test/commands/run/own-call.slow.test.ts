import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { gridWithPair } from '../../../scripts/support/grid.ts';
import { checkProperty } from '../../../src/check.ts';
import { conflict, heldRefusal } from '../../../src/engine/own/held.ts';
import { drawCase } from '../../../src/property/cases.ts';
import suite from '../../../src/suite.ts';
import { cli, cliReport, scratchFolder } from '../../helpers/cli.ts';
import { fileOf } from './fixtures/files.ts';

const EMPTY = '0\n0 0\n0 000\n';
const HEAVY = '0\n2 2\n0 010\n1 2000000000 1\n1 2000000000 0\n';

const verdictsOn = (graph, name) => graph.verdicts.filter(({ routine }) => routine === `SCOTCH_${name}`);

test('each graph gets verdicts that name only the defects it meets, also after a merge and on the page', async () => {
  const graphs = [fileOf('<empty>.grf', EMPTY), fileOf('heavy.grf', HEAVY)].flatMap((file) => ['--graph', file]);
  const options = [...graphs, '--only', 'partition/corners', '--only', 'partition/complete', '--parts', '2'];
  const { exitCode, stdout, report, cwd } = await cliReport([...options, '--strategy', 'default', '--seed', '1']);
  const [empty, heavy] = report.graphs;
  // A search avoids the cases of this defect, so only a real try can show the crash.
  const crash = { clause: 'no-crash', defect: { name: 'part-empty-graph' } };
  for (const routine of ['graphPart', 'graphPartFixed', 'graphRepart'])
    expect(verdictsOn(empty, routine)).toMatchObject([0, 1].map(() => ({ status: 'fails', causes: [crash] })));
  expect(verdictsOn(heavy, 'graphPart')).toMatchObject([
    { status: 'not-run', reason: expect.stringMatching(/edge loads.*4,000,000,000, past 32 bits/) },
    { status: 'sound' },
  ]);
  expect(report.findings.map(({ defect }) => defect.name)).toEqual(['part-empty-graph']);
  expect([report.replayed, report.fixed]).toEqual([[], []]);
  expect(stdout.trim().split('\n').at(-1)).toMatch(/<empty>.grf fails in 4 routines\. Nothing new/);
  expect(exitCode).toBe(0);

  const merged = await cliReport(['merge', fileOf('report.json', JSON.stringify(report)), '--html', 'page.html'], cwd);
  expect(merged.report.graphs).toEqual(report.graphs);
  expect(readFileSync(join(cwd, 'page.html'), 'utf8')).toMatch(/<h1 class="bad">[^<]*empty[^<]*fails in 4 routines/);
});

test('a graph on which nothing ran is no success, though another is sound', async () => {
  const graphs = [fileOf('a.grf', gridWithPair(12)), fileOf('b.mesh', '2\n1 2 3\n2 3 4\n')];
  const options = graphs.flatMap((file) => ['--graph', file]);
  const { exitCode, stdout } = await cli([...options, '--only', 'graph/base', '--runs', '1']);
  expect(stdout).toMatch(/Nothing was checked on \S+b.mesh/);
  expect(exitCode).toBe(2);
});

test('a mesh and a string reach mesh ordering through the library, and no other family', async () => {
  const graph = fileOf('a.mesh', '2\n1 2 3\n2 3 4\n');
  const report = await checkProperty('mesh/*', { graph, strategy: 'v{strat=g}', runs: 2, store: scratchFolder() });
  expect(verdictsOn(report.graphs[0], 'meshOrder')).toMatchObject([{ status: 'sound' }, { status: 'sound' }]);
  const run = report.results.filter(({ executed }) => executed > 0).map(({ property }) => property);
  expect([...new Set(run)]).toEqual(['mesh/ordering', 'mesh/corners']);
});

test.for([
  ['r{sep=h,', /SCOTCH_stratGraphMap refuses the string: .*invalid strategy string/],
  ['r', /does nothing without sep=/],
])('the string %s is bad usage', async ([strategy, reason]) => {
  const { exitCode, stderr } = await cli(['--strategy', strategy, '--only', 'partition/complete']);
  expect(stderr).toMatch(reason);
  expect(exitCode).toBe(2);
});

test.for([{ strategy: 'default' }, { strategy: 'r{sep=h}' }, { parts: 3 }, { threads: 1 }, { threads: 3 }])(
  'every case of a property that is not refused holds %j',
  (held) => {
    const taking = suite.properties.filter((property) => !heldRefusal(property, held));
    expect(taking.map(({ id }) => id)).toContain('partition/complete');
    expect(taking.map(({ id }) => id)).not.toContain(held.threads ? 'context/threads' : 'sequence/order');
    for (const property of taking)
      for (let caseSeed = 0; caseSeed < 20; caseSeed++) {
        const program = property.program(drawCase(property, { caseSeed, maxVertices: 12 }, held));
        expect(conflict(program, held), property.id).toBeUndefined();
      }
  },
);
