import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { execa } from 'execa';
import { expect, test, vi } from 'vitest';
import { corpusFilesIn } from '../../../src/store/corpus.ts';
import { obtain } from '../../../src/targets/obtain.ts';
import { BIN, cli, cliReport, PLAIN_ENV, scratchFolder } from '../../helpers/cli.ts';
import { CRASH, faultySource } from './fixtures/faulty-source.ts';
import { notKnown } from './fixtures/planted.ts';

const degree = (vertex: number) => `(g->vendtax[g->baseval + ${vertex}] - g->verttax[g->baseval + ${vertex}])`;
const NESTED = [
  'g->vertnbr > 12',
  'g->vertnbr % 5 == 3',
  'g->velotax != NULL',
  'g->degrmax == 6',
  `${degree(2)} == 3`,
  'g->velotax[g->baseval + 1] == 11',
  'g->edgenbr % 3 == 1',
].map((condition) => `if (${condition})`);

/** One source for all these tests, since each would take two builds. A condition has a line of its own. */
const source = (context) =>
  faultySource(context, [
    {
      file: 'library_graph_color.c',
      function: 'SCOTCH_graphColor',
      code: ['const Graph * g = (const Graph *) libgrafptr;', ...NESTED, CRASH].join('\n'),
    },
    {
      file: 'graph_check.c',
      function: 'graphCheck',
      code: `if (grafptr->vertnbr < 0)\n${CRASH}\n#ifndef __OPTIMIZE__\nif (grafptr->vertnbr == 6) ${CRASH}\n#endif`,
    },
    {
      file: 'library_graph_diam.c',
      function: 'SCOTCH_graphDiamPV',
      code: `static int calls; if (sizeof (Gnum) == 8 && ++calls % 40 == 0) ${CRASH}`,
    },
    {
      file: 'hgraph_order_si.c',
      function: 'hgraphOrderSi',
      code: 'if (grafptr->vnohnbr == 5 && grafptr->s.edgenbr == 8) {\nfor (int at = 0; at < 5; at++) ordeptr->peritab[ordenum + at] = grafptr->s.baseval;\nreturn (0);\n}',
    },
  ]);

const COLORING = ['--only', 'coloring/valid', '--max-vertices', '60', '--seed', '1'];
const casesIn = (store: string) => corpusFilesIn(store).flatMap((file) => JSON.parse(readFileSync(file, 'utf8')).cases);

test('it gets through seven nested conditions that a longer blind search does not, and its file is its replay', async (context) => {
  const target = await source(context);
  const blind = await cliReport(['--target', target, ...COLORING, '--runs', '60000']);
  expect(notKnown(blind.report)).toEqual([]);

  // With itself as the baseline, it is not told where to look.
  const { exitCode, report, cwd } = await cliReport([
    '--target',
    target,
    '--baseline',
    target,
    ...COLORING,
    '--runs',
    '30000',
    '--fail-fast',
  ]);
  expect(exitCode).toBe(1);
  const [finding] = notKnown(report);
  expect(finding).toMatchObject({
    symptom: 'crash',
    shrunk: true,
    site: { function: 'SCOTCH_graphColor' },
    size: { vertices: 13 },
  });
  expect((await cli(['replay', finding.seed, '--target', target], cwd)).exitCode).toBe(1);
  expect(await cli(['replay', finding.seed, '--target', target])).toMatchObject({ exitCode: 2 });
});

test('it counts the changed lines that ran, and reports no failure that only the instrumented build has', async (context) => {
  const page = join(scratchFolder(), 'page.html');
  const search = ['--guided', '--only', 'graph/accessors', '--runs', '400', '--max-vertices', '12', '--seed', '1'];
  const { exitCode, stdout, report } = await cliReport(['--target', await source(context), ...search, '--html', page]);
  expect([exitCode, notKnown(report)]).toEqual([0, []]);
  expect(stdout).toMatch(
    /of graph\/accessors failed on the instrumented build of 7\.0\.3\/64, and not on the plain one/,
  );
  const [{ changed, timeline }] = report.coverage;
  expect(changed.missed.filter((one) => one.function === 'graphCheck')).toHaveLength(1);
  expect(stdout).toMatch(/not run: libscotch\/graph_check\.c:\d+ \(graphCheck\)/);
  expect(stdout).toMatch(new RegExp(`Nothing new.* 2 of ${changed.lines} changed lines ran\\.`));
  expect(timeline.at(-1).lines).toBeGreaterThan(timeline[0].lines);
  expect(readFileSync(page, 'utf8')).toMatch(/lines reached, against time[\s\S]*libscotch\/graph_check\.c/);
});

test('a failure that only comes after other cases, and only at 64 bits, is still a finding', async (context) => {
  const search = ['--guided', '--only', 'diameter/bounds', '--runs', '3000', '--max-vertices', '8', '--seed', '1'];
  const { report } = await cliReport(['--target', await source(context), ...search]);
  expect(notKnown(report)).toMatchObject([{ status: 'new', symptom: 'crash', intermittent: {} }]);
});

test('a wrong answer names the function at fault as a hint, with or without --guided', async (context) => {
  const search = ['--only', 'ordering/bijective', '--runs', '1500', '--max-vertices', '7', '--seed', '1'];
  const { report, stdout } = await cliReport(['--target', await source(context), ...search]);
  const wrong = notKnown(report).find(({ symptom }) => symptom === 'wrong');
  expect(wrong.suspectFunctions[0]).toMatchObject({ function: 'hgraphOrderSi', file: 'hgraph_order_si.c' });
  expect(stdout).toMatch(/hint +suspect functions.*\n +hgraphOrderSi, hgraph_order_si\.c:\d+/);
});

test('the corpus outlives kill -9, stays small, and runs on a prebuilt target, which says why it is not steered', async () => {
  const cwd = scratchFolder();
  const store = join(cwd, 'replays');
  const search = ['--guided', '--only', 'ordering/bijective', '--max-vertices', '30'];
  const child = execa(process.execPath, [BIN, ...search, '--time', '10m'], { cwd, env: PLAIN_ENV, reject: false });
  await vi.waitUntil(() => corpusFilesIn(store).length > 0, { timeout: 150_000, interval: 20 });
  child.kill('SIGKILL');
  await child;
  const kept = new Set(casesIn(store).map((one) => JSON.stringify(one))).size;

  const [warm, cold] = [await cliReport([...search, '--runs', '1'], cwd), await cliReport([...search, '--runs', '1'])];
  expect(warm.report.warnings.filter((one) => one.includes('corpus'))).toEqual([]);
  expect(warm.report.results.at(-1).cases).toBe(kept + 1);
  expect(warm.report.coverage[0].edges).toBeGreaterThan(cold.report.coverage[0].edges);
  const cases = casesIn(store);
  expect(cases.length).toBeLessThanOrEqual(kept + 1);

  const prebuilt = dirname((await obtain('default')).libraries[1].path);
  const { exitCode, report } = await cliReport([...search, '--runs', '1', '--target', prebuilt], cwd);
  expect(exitCode).toBe(0);
  expect(report.warnings).toContainEqual(expect.stringMatching(/^--guided cannot steer .*: it is prebuilt/));
  expect([report.coverage, report.results[0].cases, casesIn(store)]).toEqual([undefined, cases.length + 1, cases]);
});

test('merge joins the corpora and the coverage of shards', async () => {
  const cwd = scratchFolder();
  const search = ['--guided', '--only', 'ordering/bijective', '--max-vertices', '30', '--runs', '300'];
  for (const at of ['1', '2']) await cli([...search, '--shard', `${at}/2`, '--store', at, '--json', `${at}.json`], cwd);
  const { report } = await cliReport(['merge', '1.json', '2.json'], cwd);
  const ofShards = ['1', '2'].flatMap((at) => casesIn(join(cwd, at)));
  expect(existsSync(join(cwd, 'replays/corpus'))).toBe(true);
  expect(new Set(casesIn(join(cwd, 'replays')))).toEqual(new Set(ofShards));
  const missed = ({ coverage }) => coverage[0].files.flatMap((file) => file.missed).length;
  for (const at of ['1', '2'])
    expect(missed(report)).toBeLessThanOrEqual(missed(JSON.parse(readFileSync(join(cwd, `${at}.json`), 'utf8'))));
});

test.for([
  [['--baseline', 'debian'], /has no source to compare lines with/],
  [['--guided', '--exhaustive'], /cannot be used with/],
] as const)('%j is refused', async ([args, reason]) => {
  expect(await cli([...args])).toMatchObject({ exitCode: 2, stderr: expect.stringMatching(reason) });
});
