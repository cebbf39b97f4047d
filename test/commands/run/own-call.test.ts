import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { gridWithPair } from '../../../scripts/support/grid.ts';
import { checkProperty } from '../../../src/check.ts';
import { conflict, heldRefusal } from '../../../src/engine/own/held.ts';
import { drawCase } from '../../../src/property/cases.ts';
import suite from '../../../src/suite.ts';
import { cli, cliReport, scratchFolder } from '../../helpers/cli.ts';
import { planted } from './fixtures/planted.ts';

const EMPTY = '0\n0 0\n0 000\n';
const HEAVY = '0\n2 2\n0 010\n1 2000000000 1\n1 2000000000 0\n';

function fileOf(name, contents) {
  const file = join(scratchFolder(), name);
  writeFileSync(file, contents);
  return file;
}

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

/** C that fails `routine` after the real call, if the last string that `parser` took holds `word`. */
const failsWithWord = (parser, word, routine) => `
  static int armed;
  int SCOTCH_${parser}(SCOTCH_Strat *strategy, const char *source) {
    armed = strstr(source, "${word}") != NULL;
    return REAL(${parser})(strategy, source);
  }
  ${routine}`;

test('the graph and the string shrink, the counts stay, and the replay holds them all', async (context) => {
  const routine = `int SCOTCH_graphPart(SCOTCH_Graph *graph, Num partCount, SCOTCH_Strat *strategy, Num *parts) {
    int status = REAL(graphPart)(graph, partCount, strategy, parts);
    if (armed && view(graph).vertices >= 3) parts[0] = -1;
    return status;
  }`;
  const target = ['--target', await planted(context, failsWithWord('stratGraphMap', 'x', routine))];
  const { report, exitCode, cwd } = await cliReport([
    ...['--graph', fileOf('a.grf', gridWithPair(30)), '--only', 'partition/complete', ...target],
    ...['--strategy', 'r{job=t,sep=m{vert=80,low=h{pass=3}x,asc=f}|g}', '--parts', '5', '--threads', '2'],
  ]);
  const inputs = { strategy: { source: 'r{sep=hx}' }, partCount: 5, threads: 2 };
  expect(report.findings).toMatchObject([{ status: 'new', size: { vertices: 3, edges: 0 }, case: { inputs } }]);
  const [{ seed }] = report.findings;
  expect(report.graphs[0].verdicts).toMatchObject([{ status: 'fails', causes: [{ seed }] }]);
  expect(exitCode).toBe(1);
  expect((await cli(['replay', seed, ...target], cwd)).exitCode).toBe(1);
});

test("a known defect of strings is named, but does not hide another failure of the user's string", async (context) => {
  const routine = `int SCOTCH_graphOrder(SCOTCH_Graph *graph, SCOTCH_Strat *strategy, Num *a, Num *b, Num *c, Num *d, Num *e) {
    return armed ? 1 : REAL(graphOrder)(graph, strategy, a, b, c, d, e);
  }`;
  const target = await planted(context, failsWithWord('stratGraphOrder', 'pass=7', routine));
  const options = {
    graph: fileOf('a.grf', gridWithPair(60)),
    targets: [target],
    runs: 1,
    seed: 1,
    store: scratchFolder(),
  };
  const withPasses = (passes) =>
    checkProperty('ordering/bijective', {
      ...options,
      strategy: `n{sep=/vert>8?h;,ole=o{strat=g{pass=${passes}}},ose=s}`,
    });
  expect((await withPasses(7)).findings).toMatchObject([
    { status: 'new', case: { inputs: { strategy: { source: 'g{pass=7}' } } } },
  ]);
  const { findings } = await withPasses(3);
  expect(new Set(findings.map(({ defect }) => defect?.name))).toEqual(new Set(['order-nested-components']));
});
