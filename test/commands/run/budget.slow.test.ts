import { expect, test } from 'vitest';
import { validColoring } from '../../../properties/coloring/valid.ts';
import { Triage } from '../../../src/engine/triage/triage.ts';
import { tryFresh } from '../../../src/engine/trial.ts';
import { withSubjects } from '../../../src/subjects/open.ts';
import suite from '../../../src/suite.ts';
import { cliReport } from '../../helpers/cli.ts';
import { afterColoring, coloring, planted } from './fixtures/planted.ts';

test('findings and counts do not depend on --jobs', async (context) => {
  const target = await planted(context, afterColoring('if (v.vertices > 6 && v.base == 1) colors[v.vertices] = 0;'));
  const outcome = async (jobs: string) => {
    const { report } = await cliReport(coloring(target, '--no-known', '--seed', '7', '--jobs', jobs));
    return { findings: report.findings, results: report.results.map((result) => ({ ...result, seconds: 0 })) };
  };
  const alone = await outcome('1');
  expect(alone.findings.map(({ clause }) => clause).sort()).toEqual(['neighbours-differ', 'within-bounds']);
  expect(await outcome('5')).toEqual(alone);
});

test('the shortest --time ends the search, and still checks each property on each target', async () => {
  const only = ['--only', 'coloring/valid', '--only', 'partition/complete'];
  const { exitCode, report } = await cliReport([...only, '--time', '0.001s', '--jobs', '1']);
  expect(report.results.map(({ executed }) => executed)).toEqual([1, 1, 1, 1]);
  expect(exitCode).toBe(0);
});

test('a failure that is met long after the deadline is kept, and left for the next run to shrink', async (context) => {
  const spec = await planted(context, afterColoring('return 1;'));
  const inputs = { graph: { base: 0, neighbours: [[], [], []] }, seed: 1 };
  const findings = await withSubjects([spec], {}, async ({ subjects }) => {
    const subject = subjects[0]!;
    const property = validColoring;
    const { evidence } = await tryFresh(subject, { property, inputs, target: 0, hangSeconds: 5 });
    const triage = new Triage({ suite, subject, property, known: [[]], timeout: 5, deadline: 0 });
    await triage.examine({ evidence: evidence[0]!, target: 0, origin: { inputs }, executions: 1, tainted: false });
    return triage.findings();
  });
  expect(findings).toMatchObject([{ status: 'new', shrunk: false, case: { inputs } }]);
});
