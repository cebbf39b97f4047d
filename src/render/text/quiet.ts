import { hasReplay } from '../../model/finding.ts';
import type { Report, ReportFinding } from '../../model/report.ts';
import { bySeverity } from '../../model/severity.ts';
import { groupedBy } from '../../support/grouped.ts';
import { count, some } from '../../support/words.ts';
import { findingsByKind } from '../finding-counts.ts';
import { localReplayCommand } from '../replay-command.ts';
import { type Colors, inertLine } from '../style.ts';
import { briefText } from './finding.ts';
import { harmTable } from './harm-table.ts';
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
import { resultTotals, skipLines } from './results.ts';
import { verdictLines, verdictSummary } from './verdicts.ts';

/** With the heading, the verdict and the steps of a first set-up, a run stays within 60 lines. */
const MOST_LINES = 49;
/** What flaky failures leave for the known defects and the user's graphs. */
const LEAST_ROOM = 10;
const MOST = {
  drawn: 4,
  fixed: 3,
  flaky: 3,
  accepted: 3,
  skips: 5,
  builds: 6,
  notes: 4,
  warnings: 8,
  names: 6,
  unrun: 8,
};

/** All of a run but its new findings and its verdict, in few lines. Whatever is left out is counted. */
export function quietParagraphs(report: Report, options: TextOptions): Paragraph[] {
  const { colors } = options;
  const { fresh, flaky, accepted, defects, errata } = findingsByKind(report.findings);
  const known = [...defects, ...errata];
  const rest = [
    [
      ...fixedLines(report, colors),
      ...atMost(
        MOST.accepted,
        accepted.map((one) => acceptedLine(one, colors)),
        'accepted findings',
      ),
    ],
    [
      ...(report.graphs
        ? []
        : [...resultTotals(report.results), ...atMost(MOST.skips, skipLines(report.results, colors), 'reasons')]),
      ...atMost(MOST.builds, buildLines(report), 'lines on the builds'),
      ...atMost(MOST.notes, remarks({ ...report, warnings: [] }, colors), 'notes'),
      ...atMost(MOST.warnings, remarks({ ...report, notes: [] }, colors), 'warnings'),
    ],
    coverageParagraph(report, MOST.unrun),
  ];
  const ofFlaky = flakyParagraphs(flaky, report, options, MOST_LINES - heightOf(rest) - LEAST_ROOM);
  const room = MOST_LINES - heightOf([...ofFlaky, ...rest]);
  const graphs = graphParagraphs(report, options, fresh.length > 0 ? Number.POSITIVE_INFINITY : room);
  const ofKnown =
    fresh.length > 0 ? [knownCounts(known, colors)] : knownParagraphs(known, report, options, room - heightOf(graphs));
  return [...ofFlaky, ...ofKnown, ...graphs, ...rest];
}

/** In full if all fit. Otherwise as many of the worst as do, and counts. */
function knownParagraphs(known: readonly ReportFinding[], report: Report, options: TextOptions, room: number) {
  const { colors, replay } = options;
  const inFull = known.map((finding) => findingParagraph(finding, report, options));
  if (heightOf(inFull) <= room) return inFull;
  const worst = worstFew(known);
  const example = replay
    ? [`Replay shows one in full, by name or seed: ${colors.cyan(localReplayCommand(worst[0]!, report, replay))}`]
    : [];
  const counts = [...knownCounts(known, colors), ...example];
  const choices = worst.map((_, at) => [
    ...worst
      .slice(0, at + 1)
      .sort(bySeverity)
      .map((one) => briefText(one, colors)),
    counts,
  ]);
  return [[counts], ...choices].findLast((choice) => heightOf(choice) <= room) ?? [];
}

/** The worst of each harm go first, or the many wrong answers would leave no room for a crash or a hang. */
function worstFew(known: readonly ReportFinding[]): ReportFinding[] {
  const sorted = known.toSorted(bySeverity);
  const ofEachHarm = groupedBy(sorted, ({ symptom }) => symptom).map(([first]) => first!);
  return [...new Set([...ofEachHarm, ...sorted])].slice(0, MOST.drawn);
}

function knownCounts(known: readonly ReportFinding[], colors: Colors): string[] {
  if (known.length === 0) return [];
  return [
    'Known on these targets (the command "defects" lists them, and --verbose shows each):',
    ...harmTable(known, colors),
  ];
}

function graphParagraphs({ graphs = [] }: Report, { colors, columns }: TextOptions, room: number): Paragraph[] {
  const inFull = graphs.map((graph) => verdictLines(graph, colors, columns));
  if (heightOf(inFull) <= room) return inFull;
  return [
    atMost(
      room - 1,
      graphs.flatMap((graph) => verdictSummary(graph, colors)),
      'lines on the graphs',
    ),
  ];
}

/** A fix of the user's own finding goes before those of known defects. */
function fixedLines({ fixed }: Report, colors: Colors): string[] {
  const sorted = fixed.toSorted((left, right) => Number(Boolean(left.defect)) - Number(Boolean(right.defect)));
  if (sorted.length <= MOST.fixed) return sorted.map((entry) => fixedLine(entry, colors));
  const names = some(
    sorted.map(({ defect, seed }) => defect ?? seed),
    MOST.names,
    ', ',
  );
  return [
    `${colors.green('FIXED')} ${count(sorted.length, 'replay')} no longer fail on some target: ${inertLine(names)}`,
  ];
}

function flakyParagraphs(flaky: readonly ReportFinding[], report: Report, options: TextOptions, room: number) {
  const inFull = flaky.map((finding) => findingParagraph(finding, report, options));
  if (heightOf(inFull) <= room) return inFull;
  return [
    atMost(
      MOST.flaky,
      flaky.map((one) => flakyLine(one, report, options)),
      'flaky failures',
    ),
  ];
}

function flakyLine(finding: ReportFinding, report: Report, { colors, replay }: TextOptions): string {
  const { property, clause, observed, targets } = finding;
  const again = replay && hasReplay(finding) ? `  ${colors.cyan(localReplayCommand(finding, report, replay))}` : '';
  return `${colors.magenta('FLAKY')} ${inertLine(`${property}: ${clause} on ${targets.join(', ')}, not confirmed: ${observed}`)}${again}`;
}

function acceptedLine({ seed, property, clause, accepted }: ReportFinding, colors: Colors): string {
  return `${colors.yellow('ACCEPTED')} ${inertLine(`${seed}  ${property}: ${clause}: ${accepted!.reason}`)}`;
}

function atMost(most: number, lines: readonly string[], what: string): string[] {
  if (lines.length <= most) return [...lines];
  return [...lines.slice(0, most - 1), `… and ${lines.length - most + 1} more ${what}: --verbose shows them`];
}

function heightOf(blocks: readonly Paragraph[]): number {
  return paragraphs(blocks).split('\n').length - 1;
}
