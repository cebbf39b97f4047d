import type { Target } from '../subject/subject.ts';
import { count } from '../support/words.ts';
import { findingText } from './finding-text.ts';
import { type ReplayContext, replayCommand } from './replay-command.ts';
import { checkedNothing, type Report, type ReportFinding, type ReportResult } from './report.ts';
import { type Colors, inertLine, padColumns } from './style.ts';

export interface TextOptions {
  readonly colors: Colors;
  /** The terminal's width. Without it no line is broken. */
  readonly columns?: number | undefined;
  /** Absent for a user's own property, which the command cannot load. */
  readonly replay: ReplayContext | undefined;
}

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

/** The body of a run's report, in paragraphs. */
export function runText(report: Report, options: TextOptions): string {
  const { colors } = options;
  const fixed = report.fixed.map(
    ({ defect, seed, targets }) =>
      `${colors.green('FIXED')} ${defect ?? seed} no longer fails on ${targets.join(', ')}`,
  );
  const findings = report.findings.map((finding) => findingParagraph(finding, report, options));
  return paragraphs([
    ...findings,
    fixed,
    resultLines(report.results, colors),
    remarks(report, colors),
    [verdict(report, colors)],
  ]);
}

export function findingParagraph(finding: ReportFinding, report: Report, options: TextOptions): string[] {
  const { replay, colors, columns } = options;
  const again = replay ? replayCommand(finding, report, replay) : 'run the test again: stored replays go first';
  return findingText(finding, again, colors, columns);
}

export function remarks({ notes, warnings }: Report, colors: Colors): string[] {
  return [
    ...notes.map((note) => `note: ${inertLine(note)}`),
    ...warnings.map((text) => `${colors.yellow('warning:')} ${inertLine(text)}`),
  ];
}

export function paragraphs(blocks: readonly (readonly string[])[]): string {
  return blocks.flatMap((lines) => (lines.length > 0 ? [`\n${lines.join('\n')}\n`] : [])).join('');
}

function resultLines(results: readonly ReportResult[], colors: Colors): string[] {
  if (results.length === 0) return [];
  const paint = { passed: colors.green, failed: colors.red, known: colors.yellow, skipped: colors.magenta };
  const figure = (value: number) => value.toLocaleString('en-US');
  const [header, ...rows] = padColumns(
    [
      ['property', 'target', 'status', 'cases', 'excluded'],
      ...results.map(({ property, target, status, cases, excluded }) => [
        property,
        target,
        status,
        figure(cases),
        figure(excluded),
      ]),
    ],
    [3, 4],
  );
  const lines = rows.map((row, at) => {
    const { status, reason } = results[at]!;
    return `  ${[...row.with(2, paint[status](row[2])), ...(reason ? [inertLine(reason)] : [])].join('  ')}`;
  });
  return [colors.dim(`  ${header!.join('  ')}`), ...lines];
}

function verdict(report: Report, colors: Colors): string {
  const having = (status: ReportFinding['status']) =>
    report.findings.filter((finding) => finding.status === status).length;
  const executed = report.results.reduce((total, result) => total + result.executed, 0);
  const outcome = () => {
    if (having('new') > 0) return colors.red(count(having('new'), 'new finding'));
    return checkedNothing(report) ? colors.red('Nothing was checked') : colors.green('Nothing new');
  };
  const others = [
    ...(having('known') > 0 ? [count(having('known'), 'known defect')] : []),
    ...(having('flaky') > 0 ? [count(having('flaky'), 'flaky failure')] : []),
  ];
  const work = `${count(executed, 'case')} in ${report.seconds.toFixed(1)} s, seed ${report.seed}`;
  return `${report.interrupted ? 'Interrupted. ' : ''}${[colors.bold(outcome()), ...others].join(', ')}. ${work}.`;
}
