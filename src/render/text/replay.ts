import type { Report, ReportResult } from '../../model/report.ts';
import { groupedBy } from '../../support/grouped.ts';
import { inert, inertLine } from '../style.ts';
import { findingParagraph, paragraphs, remarks, type TextOptions } from './parts.ts';

/** The body of a replay's report: its findings, and where it reproduces and where it passes. */
export function replayOutcomeText(report: Report, options: TextOptions): string {
  const { colors } = options;
  const failing = new Set(report.findings.flatMap(({ targets }) => targets));
  const others = report.results.filter(({ target }) => !failing.has(target));
  const met = others.filter(({ executed, reason }) => executed > 0 && reason);
  const passing = others.filter(({ executed, target }) => executed > 0 && !met.some((one) => one.target === target));
  const where = (results: readonly ReportResult[]) => [...new Set(results.map(({ target }) => target))].join(', ');
  const verdict = [
    ...(failing.size > 0 ? [`${colors.bold(colors.red('Reproduces'))} on ${[...failing].join(', ')}.`] : []),
    ...(passing.length > 0 ? [`${colors.bold(colors.green('Passes'))} on ${where(passing)}.`] : []),
    ...groupedBy(met, ({ reason }) => reason!).map((alike) => {
      const words = alike[0]!.status === 'skipped' ? 'No verdict' : 'Does not reproduce';
      return `${colors.bold(colors.yellow(words))} on ${where(alike)}: ${inertLine(alike[0]!.reason!)}.`;
    }),
  ];
  const reasons = new Set(report.results.flatMap(({ reason }) => reason ?? []));
  const unchecked = `Nothing was checked${reasons.size > 0 ? `: ${inert([...reasons].join('; '))}` : ''}.`;
  const findings = report.findings.map((finding) => findingParagraph(finding, report, options));
  return paragraphs([...findings, remarks(report, colors), [verdict.join(' ') || unchecked]]);
}
