import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { faultSource, faults, shortcomings } from '../../scripts/support/faults.ts';
import { cliReport } from '../helpers/cli.ts';
import { afterColoring, coloring, notKnown, planted } from './fixtures/planted.ts';

// scripts/planted-faults.ts runs them all.
const SAMPLE = [
  'graphColor HANG',
  'graphColor CHANGED_INPUT',
  'graphPart OVERRUN',
  'graphPart ERROR_STATUS',
  'graphOrder UNWRITTEN',
];

test.for(SAMPLE)('%s is one new finding, shrunk and stored', async (name, context) => {
  const fault = faults.find(({ routine, kind }) => `${routine} ${kind}` === name)!;
  const target = await planted(context, faultSource(fault));
  const options = [
    '--only',
    fault.property,
    '--runs',
    '200',
    '--max-vertices',
    '12',
    '--timeout',
    '0.5s',
    '--seed',
    '1',
  ];
  const { exitCode, report, cwd } = await cliReport(['--target', target, ...options]);
  expect(shortcomings(fault, exitCode, report)).toEqual([]);
  expect(existsSync(resolve(cwd, notKnown(report)[0]!.file!))).toBe(true);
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

test('a frequent crash is one finding, and the search stops paying for it', async (context) => {
  const target = await planted(context, afterColoring('if (v.base == 1) abort();'));
  const { report } = await cliReport(coloring(target, '--runs', '1000', '--no-known'));
  expect(report.findings.filter(({ symptom }) => symptom === 'crash')).toMatchObject([
    { size: { vertices: 1 }, case: { inputs: { graph: { base: 1 } } } },
  ]);
  const { cases, executed, excluded } = report.results[0]!;
  expect([cases, executed + excluded]).toEqual([1000, 1000]);
  expect(excluded).toBeGreaterThan(50);
});
