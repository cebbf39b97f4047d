import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { readCatalog } from '../../../scripts/faults/catalog.ts';
import { outcomeOf } from '../../../scripts/faults/score.ts';
import { relatedLines } from '../../../src/render/text/finding.ts';
import { cliReport } from '../../helpers/cli.ts';
import { afterColoring, coloring, notKnown, planted } from './fixtures/planted.ts';

// `npm run figures:faults` runs the whole catalog.
test.for([
  { name: 'coloring/spins', only: 'coloring/valid', clause: 'terminates', vertices: 4, edges: 3 },
  { name: 'coloring/sorts-neighbours', only: 'coloring/valid', clause: 'inputs-unchanged', vertices: 3, edges: 2 },
  { name: 'partition/refuses-spare-parts', only: 'partition/complete', clause: 'succeeds', vertices: 1, edges: 0 },
  { name: 'ordering/last-unwritten', only: 'ordering/bijective', clause: 'permutation', vertices: 4, edges: 3 },
  { name: 'metis/cut-counts-arcs', only: 'metis/partition', clause: 'objective', vertices: 2, edges: 1 },
  { name: 'fortran/old-base-lost', only: 'fortran/base', clause: 'same-as-library', vertices: 0, edges: 0 },
  { name: 'esmumps/root-front-short', only: 'esmumps/tree', clause: 'front-sizes', vertices: 2, edges: 0 },
])('$name is one new finding, shrunk and stored', async ({ name, only, clause, vertices, edges }, context) => {
  const fault = readCatalog().faults.find((entry) => entry.name === name)!;
  const target = await planted(context, readFileSync(fault.file, 'utf8'), fault.family);
  const { exitCode, report, cwd } = await cliReport([
    ...['--target', target, '--only', only, '--seed', '1'],
    ...['--runs', '200', '--max-vertices', '12', '--timeout', '0.5s'],
  ]);
  expect(exitCode).toBe(1);
  expect(notKnown(report)).toMatchObject([{ status: 'new', clause }]);
  expect(outcomeOf(fault, report.findings)).toMatchObject({ caught: { size: { vertices, edges } }, falseAlarms: [] });
  const [{ file, messages }] = notKnown(report);
  expect(existsSync(resolve(cwd, file))).toBe(true);
  expect(messages.join().includes('too many parts')).toBe(fault.symptom === 'error');
});

test('two faults stay two findings, though the shrink of one passes through the other', async (context) => {
  const source = afterColoring(`
    if (v.vertices >= 8) colors[v.vertices] = 0;
    else if (v.vertices >= 3) return 1;`);
  const { report } = await cliReport(coloring(await planted(context, source)));
  const found = notKnown(report).map(({ clause, size, related }) => [clause, size.vertices, related.length]);
  expect(found.sort()).toEqual([
    ['succeeds', 3, 0],
    ['within-bounds', 8, 0],
  ]);
});

test('a frequent crash is one finding, and the search skips its repeats', async (context) => {
  const target = await planted(context, afterColoring('if (v.base == 1) abort();'));
  const { report } = await cliReport(coloring(target, '--runs', '1000', '--no-known'));
  expect(report.findings.filter(({ symptom }) => symptom === 'crash')).toMatchObject([
    { size: { vertices: 1 }, case: { inputs: { graph: { base: 1 } } } },
  ]);
  const { cases, executed, excluded } = report.results[0]!;
  expect([cases, executed + excluded]).toEqual([1000, 1000]);
  expect(excluded).toBeGreaterThan(50);
});

test('a fault that also breaks the use of graphs that other routines made is one finding', async (context) => {
  const target = await planted(context, afterColoring('colors[0] = -1;'));
  const { report } = await cliReport(coloring(target, '--only', 'induce/subgraph', '--seed', '1', '--runs', '100'));
  expect(notKnown(report)).toMatchObject([{ routine: 'SCOTCH_graphColor' }]);
  expect(notKnown(report)[0].related.map(({ clause }) => clause)).toContain('usable');
});

test('a corrupt subgraph is not attributed to another defect of the routine that uses it', async (context) => {
  const target = await planted(context, '');
  const properties = ['--only', 'induce/subgraph', '--only', 'ordering/bijective'];
  const { report } = await cliReport(['--target', target, ...properties, '--no-known', '--seed', '1', '--runs', '300']);
  const found = report.findings.map(({ routine, size }) => [routine, size.vertices]);
  expect(found).toContainEqual(['SCOTCH_graphOrder', 3]);
  expect(found).toContainEqual(['SCOTCH_graphInduceList', 2]);
});

test('a defect that every variant of a routine shares is one finding, under the plainest', async (context) => {
  const options = ['--only', 'induce/subgraph', '--no-known', '--seed', '1', '--runs', '300'];
  const { report } = await cliReport(['--target', await planted(context, ''), ...options]);
  const overruns = report.findings.filter(({ clause }) => clause === 'within-bounds');
  expect(overruns).toMatchObject([{ routine: 'SCOTCH_graphInduceList' }]);
  expect(relatedLines(overruns[0])).toContainEqual(expect.stringMatching(/within-bounds.*\(SCOTCH_graphInducePart\)$/));
});
