import fc from 'fast-check';
import { expect, test } from 'vitest';
import { EXPOSURES } from '../../src/model/exposure.ts';
import type { Report, ReportFinding, ReportResult } from '../../src/model/report.ts';
import { HARM } from '../../src/model/severity.ts';
import { htmlOf } from '../../src/render/html/page.ts';
import { NO_COLORS } from '../../src/render/style.ts';
import { fewTargetLines, runText } from '../../src/render/text/run.ts';
import suite from '../../src/suite.ts';
import { gridFinding, reportOf, target } from './samples.ts';

const OPTIONS = { colors: NO_COLORS, replay: { launcher: ['scotch-check'], overridesDefault: false } };
const COUNTS = { target: '7.0.3/32', cases: 9, executed: 7, excluded: 5, avoided: 2, excused: 3, seconds: 0 };

const times = <T>(length: number, make: (at: number) => T) => Array.from({ length }, (_, at) => make(at));

function known(name: string, changes: Partial<ReportFinding> = {}, twinOf?: string): ReportFinding {
  const defect = { name, summary: `The summary of ${name}.`, trigger: '', releases: { failing: ['7.0.3'] }, twinOf };
  return gridFinding(2, { seed: name, status: 'known', exposure: 'ordinary', defect, ...changes });
}

const amount = fc.oneof(fc.nat(4), fc.nat(60));
const finding = fc.record({
  status: fc.constantFrom('known', 'known', 'flaky'),
  exposure: fc.constantFrom(...EXPOSURES),
  symptom: fc.constantFrom(...HARM),
  description: amount.map((length) => times(length, () => 'a line\nof the case')),
  accepted: fc.option(fc.constant({ reason: 'two\nlines' }), { nil: undefined, freq: 2 }),
});
const quietReport = fc
  .record({
    findings: fc.array(finding, { maxLength: 40, size: 'max' }),
    sizes: fc.array(amount, { minLength: 6, maxLength: 6 }),
  })
  .map(({ findings, sizes: [targets = 0, skips = 0, notes = 0, warnings = 0, fixed = 0, graphs = 0] }): Report => {
    const skipped = (at: number): ReportResult => ({
      ...COUNTS,
      property: `a/${at}`,
      status: 'skipped',
      reason: `why ${at}`,
    });
    const verdicts = times(70, (at) => ({
      routine: `r${at}`,
      target: 't',
      status: 'not-run' as const,
      reason: `${at}`,
      causes: [],
    }));
    return reportOf(
      findings.map((one, at) => known(`d${at}`, one)),
      {
        targets: times(targets, (at) => target(`7.0.${at}`, 32)),
        results: [{ ...COUNTS, property: 'a/ran', status: 'passed' }, ...times(skips, skipped)],
        notes: times(notes, (at) => `note\n${at}`),
        warnings: times(warnings, (at) => `warning\n${at}`),
        fixed: times(fixed, (at) => ({ seed: `s${at}`, property: 'a/ran', targets: ['7.0.3/32'] })),
        ...(graphs % 3 === 1 && {
          graphs: times(graphs, (at) => ({
            file: `${at}.grf`,
            summary: '',
            size: { vertices: 1, edges: 0 },
            verdicts,
          })),
        }),
      },
    );
  });

test('a quiet run stays under 60 lines, and each warning is shown or counted', () => {
  const holds = fc.property(quietReport, (report) => {
    const text = runText(report, OPTIONS);
    const heading = 1 + fewTargetLines(report.targets, NO_COLORS).length;
    expect(heading + text.split('\n').length - 1).toBeLessThan(60);
    const counted = Number(/and (\d+) more warnings/.exec(text)?.[1] ?? 0);
    expect((text.match(/^warning:/gm)?.length ?? 0) + counted).toBe(report.warnings.length);
    expect(text.includes('FIXED')).toBe(report.fixed.length > 0);
    if (!report.graphs) expect(text.includes('skipped:')).toBe(report.results.length > 1);
  });
  fc.assert(holds, { seed: 1, numRuns: 120 });
});

test('of many known defects, the worst of each harm is shown, and --verbose shows all', () => {
  const report = reportOf([
    ...times(5, (at) => known(`stale-${at}`, { exposure: 'manual' })),
    known('rare-hang', { exposure: 'unusual', symptom: 'hang' }),
    known('crash', { symptom: 'crash' }),
    known('wrong'),
    known('twin', {}, 'wrong'),
  ]);
  const text = runText(report, OPTIONS);
  expect(text.match(/(?<=^KNOWN )\S+/gm)).toEqual(['wrong', 'crash', 'rare-hang', 'stale-0']);
  expect(text).toContain('Nothing new, 3 known defects, 5 errata in the manual.');
  expect(runText(report, { ...OPTIONS, verbose: true }).match(/^KNOWN /gm)).toHaveLength(9);
});

test('a new finding comes first and in full, and known defects are then only counted', () => {
  const text = runText(reportOf([known('old'), gridFinding(2)]), OPTIONS);
  expect(text).toMatch(/^\nNEW SCOTCH_graphColor[\s\S]*replay col-2[\s\S]*ordinary +1 /);
  expect(text).not.toContain('KNOWN');
});

test('text and page show the site, the stack, the first bad access, an acceptance and both counts', () => {
  const site = { function: 'writer', file: 'spoil.c', line: 12 };
  const located = gridFinding(2, {
    status: 'known',
    accepted: { reason: 'waiting for upstream' },
    site,
    facts: { frames: [{ function: 'victim' }, { function: 'caller', file: 'up.c', line: 3 }] },
    badAccess: { sanitizer: 'heap-buffer-overflow', frames: [site] },
  });
  const report = reportOf([located], { results: [{ ...COUNTS, property: 'a/ran', status: 'known' }] });
  const verbose = runText(report, { ...OPTIONS, verbose: true });
  for (const shown of [verbose, htmlOf(report, suite)])
    for (const part of [
      'writer, spoil.c:12',
      '#0 victim',
      '#1 caller, up.c:3',
      'heap-buffer-overflow',
      'waiting for upstream',
    ])
      expect(shown).toContain(part);
  expect(verbose).toMatch(/avoided +excused\n.* 7 +2 +3\n/);
  expect(htmlOf(report, suite)).toContain('<b>2</b> avoided</li><li><b>3</b> excused');
  expect(runText(report, OPTIONS)).toMatch(/ACCEPTED col-2 .*waiting for upstream[\s\S]*2 avoided, 3 excused/);
});
