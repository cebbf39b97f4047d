import type { Report, ReportFinding, ReportFixed } from '../../model/report.ts';
import { behaviourLines } from '../behaviour.ts';
import { coverageLines } from '../coverage.ts';
import { localReplayCommand, type ReplayContext } from '../replay-command.ts';
import { type Colors, inertLine } from '../style.ts';
import { findingText } from './finding.ts';

export interface TextOptions {
  readonly colors: Colors;
  /** The terminal's width. Without it no line is broken. */
  readonly columns?: number | undefined;
  /** Absent for a user's own property, which the command cannot load. */
  readonly replay: ReplayContext | undefined;
  readonly verbose?: boolean | undefined;
}

export type Paragraph = readonly string[];

export function paragraphs(blocks: readonly Paragraph[]): string {
  return blocks.flatMap((lines) => (lines.length > 0 ? [`\n${lines.join('\n')}\n`] : [])).join('');
}

export function findingParagraph(finding: ReportFinding, report: Report, options: TextOptions): string[] {
  const { replay, colors, columns } = options;
  const again = replay ? localReplayCommand(finding, report, replay) : 'run the test again: stored replays go first';
  return findingText(finding, again, colors, columns);
}

export function buildLines(report: Report): string[] {
  return behaviourLines(report).map((line) => `build ${inertLine(line)}`);
}

/** `most`: of the functions whose changed lines did not run, how many to name. */
export function coverageParagraph(report: Report, most?: number): string[] {
  return coverageLines(report, most).map((line) => `${line.startsWith(' ') ? '' : 'coverage of '}${inertLine(line)}`);
}

export function remarks({ notes, warnings }: Pick<Report, 'notes' | 'warnings'>, colors: Colors): string[] {
  return [
    ...notes.map((note) => `note: ${inertLine(note)}`),
    ...warnings.map((text) => `${colors.yellow('warning:')} ${inertLine(text)}`),
  ];
}

export function fixedLine({ defect, seed, targets, accepted }: ReportFixed, colors: Colors): string {
  const advice = accepted
    ? `, so its acceptance excuses nothing there. To keep it fixed: scotch-check pin ${defect ?? seed}`
    : '';
  return `${colors.green('FIXED')} ${inertLine(`${defect ?? seed} no longer fails on ${targets.join(', ')}${advice}`)}`;
}
