import { checkedNothing, type Report } from '../../model/report.ts';
import type { Target } from '../../model/target.ts';
import { count } from '../../support/words.ts';
import { changedSentences } from '../coverage.ts';
import { findingsByKind } from '../finding-counts.ts';
import { totalOf } from '../result-rows.ts';
import { type Colors, inertLine, padColumns } from '../style.ts';
import { graphTroubles } from '../verdicts.ts';
import {
  buildLines,
  coverageParagraph,
  findingParagraph,
  fixedLine,
  type Paragraph,
  paragraphs,
  remarks,
  type TextOptions,
} from './parts.ts';
import { quietParagraphs } from './quiet.ts';
import { resultTable } from './results.ts';
import { verdictLines } from './verdicts.ts';

const MOST_TARGET_LINES = 4;

export function targetLines(targets: readonly Target[], colors: Colors): string[] {
  const rows = targets.map(({ id, suffix, path }) => [
    id,
    suffix ? `suffix ${inertLine(suffix)}` : 'no suffix',
    inertLine(path),
  ]);
  return padColumns(rows).map(
    ([id, suffix, path]) => `  ${colors.bold(id)}  ${suffix}  ${colors.dim(path!.trimEnd())}`,
  );
}

/** The same for a quiet run, where many targets share one line. */
export function fewTargetLines(targets: readonly Target[], colors: Colors): string[] {
  if (targets.length <= MOST_TARGET_LINES) return targetLines(targets, colors);
  return [`  ${inertLine(targets.map(({ id }) => id).join('  '))}`];
}

/** The body of a run's report: the new findings in full, all the rest, and the verdict. */
export function runText(report: Report, options: TextOptions): string {
  const fresh = report.findings.filter(({ status }) => status === 'new');
  return paragraphs([
    ...fresh.map((finding) => findingParagraph(finding, report, options)),
    ...(options.verbose ? verboseParagraphs : quietParagraphs)(report, options),
    [verdict(report, options.colors)],
  ]);
}

function verboseParagraphs(report: Report, options: TextOptions): Paragraph[] {
  const { colors, columns } = options;
  const others = report.findings.filter(({ status }) => status !== 'new');
  return [
    ...others.map((finding) => findingParagraph(finding, report, options)),
    report.fixed.map((entry) => fixedLine(entry, colors)),
    ...(report.graphs?.map((graph) => verdictLines(graph, colors, columns)) ?? [resultTable(report.results, colors)]),
    [...buildLines(report), ...remarks(report, colors)],
    coverageParagraph(report),
  ];
}

function verdict(report: Report, colors: Colors): string {
  const { fresh, flaky, accepted, defects, errata } = findingsByKind(report.findings);
  const troubles = checkedNothing(report) ? [] : graphTroubles(report);
  const outcome = () => {
    if (fresh.length > 0) return colors.red(count(fresh.length, 'new finding'));
    if (checkedNothing(report)) return colors.red('Nothing was checked');
    return troubles.length > 0 ? 'Nothing new' : colors.green('Nothing new');
  };
  const others = [
    defects.length > 0 && count(defects.length, 'known defect'),
    errata.length > 0 && `${count(errata.length, 'erratum', 'errata')} in the manual`,
    accepted.length > 0 && count(accepted.length, 'accepted finding'),
    flaky.length > 0 && count(flaky.length, 'flaky failure'),
  ].filter(Boolean);
  const work = `${count(totalOf(report.results, 'executed'), 'case')} in ${report.seconds.toFixed(1)} s, seed ${report.seed}`;
  const first = [
    ...(report.interrupted ? ['Interrupted.'] : []),
    ...(report.failedFast ? ['Stopped by --fail-fast.'] : []),
    ...troubles.map((one) => colors.bold(colors.red(inertLine(one)))),
  ];
  return [
    ...first,
    `${[colors.bold(outcome()), ...others].join(', ')}.`,
    ...changedSentences(report).map(inertLine),
    `${work}.`,
  ].join(' ');
}
