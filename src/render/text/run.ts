import { checkedNothing, type Report, type ReportFinding, type ReportResult } from '../../model/report.ts';
import type { Target } from '../../model/target.ts';
import { groupedBy } from '../../support/grouped.ts';
import { count, figure } from '../../support/words.ts';
import { localReplayCommand, type ReplayContext } from '../replay-command.ts';
import { resultRows } from '../result-rows.ts';
import { type Colors, inertLine, padColumns } from '../style.ts';
import { graphTroubles } from '../verdicts.ts';
import { briefText, findingText } from './finding.ts';
import { verdictLines } from './verdicts.ts';

export interface TextOptions {
  readonly colors: Colors;
  /** The terminal's width. Without it no line is broken. */
  readonly columns?: number | undefined;
  /** Absent for a user's own property, which the command cannot load. */
  readonly replay: ReplayContext | undefined;
}

const MOST_SKIPS_IN_FULL = 8;
const MOST_KNOWN_IN_FULL = 3;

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
  const known = report.findings.filter(({ status }) => status === 'known');
  const brief = known.length > MOST_KNOWN_IN_FULL ? known : [];
  const findings = report.findings.filter((finding) => !brief.includes(finding));
  const example = brief[0] && options.replay && localReplayCommand(brief[0], report, options.replay);
  return paragraphs([
    ...brief.map((finding) => briefText(finding, colors)),
    example ? [`Replay shows any of them in full, by name or seed: ${colors.cyan(example)}`] : [],
    fixed,
    report.graphs ? [] : resultLines(report.results, colors),
    ...findings.map((finding) => findingParagraph(finding, report, options)),
    ...(report.graphs ?? []).map((graph) => verdictLines(graph, colors, options.columns)),
    remarks(report, colors),
    [verdict(report, colors)],
  ]);
}

export function findingParagraph(finding: ReportFinding, report: Report, options: TextOptions): string[] {
  const { replay, colors, columns } = options;
  const again = replay ? localReplayCommand(finding, report, replay) : 'run the test again: stored replays go first';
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

/** Many properties that are skipped for one reason share a row. */
function withSkipsFolded(results: readonly ReportResult[]): ReportResult[] {
  const groups = groupedBy(results, ({ property, target, status, reason }) =>
    [target, status === 'skipped' ? reason : property + status + reason].join(),
  );
  return groups.flatMap((alike) => {
    if (alike.length <= MOST_SKIPS_IN_FULL) return alike;
    const families = new Set(alike.map(({ property }) => property.split('/')[0]));
    return {
      ...alike[0]!,
      property: `${alike.length} of ${families.size === 1 ? [...families][0] : `${families.size} families`}`,
    };
  });
}

function resultLines(byTarget: readonly ReportResult[], colors: Colors): string[] {
  if (byTarget.length === 0) return [];
  const results = withSkipsFolded(resultRows(byTarget, ' '));
  const paint = { passed: colors.green, failed: colors.red, known: colors.yellow, skipped: colors.magenta };
  const [header, ...rows] = padColumns(
    [
      ['property', 'target', 'status', 'cases run', 'excluded'],
      ...results.map(({ property, target, status, executed, excluded }) => [
        property,
        target,
        status,
        ...[executed, excluded].map((amount) => (status === 'skipped' ? '' : figure(amount))),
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
  const troubles = checkedNothing(report) ? [] : graphTroubles(report);
  const outcome = () => {
    if (having('new') > 0) return colors.red(count(having('new'), 'new finding'));
    if (checkedNothing(report)) return colors.red('Nothing was checked');
    return troubles.length > 0 ? 'Nothing new' : colors.green('Nothing new');
  };
  const others = [
    ...(having('known') > 0 ? [count(having('known'), 'known defect')] : []),
    ...(having('flaky') > 0 ? [count(having('flaky'), 'flaky failure')] : []),
  ];
  const work = `${count(executed, 'case')} in ${report.seconds.toFixed(1)} s, seed ${report.seed}`;
  const first = [
    ...(report.interrupted ? ['Interrupted.'] : []),
    ...troubles.map((one) => colors.bold(colors.red(inertLine(one)))),
  ];
  return `${first.map((sentence) => `${sentence} `).join('')}${[colors.bold(outcome()), ...others].join(', ')}. ${work}.`;
}
