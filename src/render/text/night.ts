import type { Change, NightReport } from '../../model/night.ts';
import { count, some } from '../../support/words.ts';
import { comparisonLines } from '../comparison.ts';
import { changedSentences } from '../coverage.ts';
import { inert, inertLine } from '../style.ts';
import { coverageParagraph, findingParagraph, paragraphs, remarks, type TextOptions } from './parts.ts';

/** Of the functions whose changed lines did not run. */
export const MOST_UNRUN = 20;

export function nightText(report: NightReport, options: TextOptions): string {
  const { colors } = options;
  const { nightly } = report;
  const lines = (label: string, changes: readonly Change[]) =>
    changes.flatMap((change) => [
      `${label} ${inertLine(`${change.defect ?? change.seed}  ${change.property}  ${whenText(change)}`)}`,
      `  ${inertLine(change.summary)}`,
    ]);
  const alarms = [...nightly.regressed, ...nightly.new];
  const inFull = report.findings.filter(
    ({ seed, status }) => status === 'flaky' || alarms.some((alarm) => alarm.seed === seed),
  );
  const known = nightly.open.flatMap(({ defect }) => defect ?? []);
  const unrecorded = nightly.open.filter(({ defect }) => !defect);
  return paragraphs([
    ...inFull.map((finding) => findingParagraph(finding, report, options)),
    nightly.releases.map(({ name, status, reason }) => {
      const line = `${colors.bold(inertLine(name))}: ${status === 'not tested' ? colors.red(status) : status}`;
      return reason ? `${line}\n${inert(reason).replace(/^/gm, '  ')}` : line;
    }),
    comparisonLines(report).map(inertLine),
    coverageParagraph(report, MOST_UNRUN),
    known.length > 0
      ? [`${colors.yellow('OPEN')} ${count(known.length, 'known defect')}: ${some(known, 4, ', ')}`]
      : [],
    lines(colors.yellow('OPEN'), unrecorded),
    lines(colors.green('FIXED'), nightly.fixed),
    lines(colors.red('REGRESSED'), nightly.regressed),
    lines(colors.red('NEW'), nightly.new),
    remarks(report, colors),
    [colors.bold(headline(report))],
  ]);
}

export function headline(report: NightReport): string {
  const { nightly, interrupted, results, seed } = report;
  const { new: fresh, regressed, fixed, open, complete, shard } = nightly;
  const cases = results.reduce((total, { executed }) => total + executed, 0);
  return [
    ...(interrupted ? ['Interrupted.'] : complete ? [] : ['Incomplete.']),
    `${fresh.length} new, ${regressed.length} regressed, ${fixed.length} fixed, ${open.length} still open.`,
    ...changedSentences(report),
    `${count(cases, 'case')}, seed ${seed}.`,
    ...(shard ? ['A shard leaves the state as it is.'] : []),
  ].join(' ');
}

export function whenText({ kind, release, since = release, lastGood }: Change): string {
  if (kind === 'fixed') return `fixed in ${release}`;
  if (kind === 'new' && since !== release) {
    const extent = lastGood ? `since ${since} (${lastGood} passes)` : `since ${since} or earlier`;
    return `first met on ${release}, but not its regression: there ${extent}`;
  }
  return lastGood ? `since ${since} (${lastGood} passes)` : `since ${since} or earlier`;
}
