import { ratioText } from '../../model/comparison.ts';
import { fixText } from '../../model/defect.ts';
import { EXPOSURE_MEANINGS } from '../../model/exposure.ts';
import { type Finding, hasReplay, type Intermittence, ownFileOf } from '../../model/finding.ts';
import { basisText } from '../../model/manual.ts';
import { UNWRITTEN, type Value } from '../../model/observation.ts';
import type { ReportFinding } from '../../model/report.ts';
import { count, figure, some } from '../../support/words.ts';
import { wrapped } from '../../support/wrap.ts';
import { frameText, locationOf } from '../location.ts';
import { type Colors, inertLine } from '../style.ts';

const SHOWN_CELLS = 24;
const SHOWN_OUTPUTS = 10;
const SHOWN_CHARACTERS = 100;
const BULKY_FACTS = ['header', 'exports', 'otherExports', 'parallelHeader', 'parallelExports', 'otherParallelExports'];
const RANK = /^rank(\d+)\./;
const BRIEF_CASE_LINES = 6;
const LABEL_COLUMNS = 14;

/** A finding for a person: the broken promise, the case, expected against observed, and how to see it again. */
export function findingText(finding: ReportFinding, replayCommand: string, colors: Colors, columns?: number): string[] {
  const { status, routine, property, clause, promise, exposure, defect, accepted, messages } = finding;
  const paint = { new: colors.red, known: colors.yellow, flaky: colors.magenta }[status];
  const rows = (label: string, lines: readonly string[], style = (text: string) => text) =>
    lines.map((line, at) => `  ${colors.dim((at === 0 ? label : '').padEnd(11))} ${style(inertLine(line))}`);
  const prose = (lines: readonly string[]) =>
    columns ? lines.flatMap((line) => wrapped(inertLine(line), columns - LABEL_COLUMNS)) : lines;
  const title = `${routine} ${finding.loss ? 'is worse in' : 'breaks'} ${property}: ${clause}`;
  const { site, change, hint, stack, badAccess } = locationOf(finding);
  const others = relatedLines(finding);
  const said = messages.flatMap((message) => message.trimEnd().split('\n'));
  return [
    `${paint(colors.bold(status.toUpperCase()))} ${colors.bold(title)}`,
    ...rows('promise', prose([`${promise} (${basisText(finding)})`])),
    ...rows('exposure', prose(exposure ? [`${exposure}: ${EXPOSURE_MEANINGS[exposure]}`] : [])),
    ...rows('defect', prose(defect ? [`${defect.name} (${fixText(defect)}): ${defect.summary}`] : [])),
    ...rows('accepted', prose(accepted ? [accepted.reason] : [])),
    ...rows('note', prose(notesOf(finding))),
    ...rows('on', [whereOf(finding)]),
    ...rows('blame', prose(finding.blame ? [`${finding.blame}: ${finding.blameReason}`] : [])),
    ...finding.description.map((line) => `  ${colors.dim(line.slice(0, 11))}${inertLine(line.slice(11))}`),
    ...rows('', finding.smallest ? ['no smaller graph fails with these other inputs: all were tried'] : [], colors.dim),
    ...rows('expected', prose([finding.expected]), colors.green),
    ...rows('observed', prose(finding.observed.split('\n')), colors.red),
    ...rows('site', site, colors.bold),
    ...rows('cause', prose(change), colors.bold),
    ...rows('hint', hint),
    ...rows('bad access', badAccess),
    ...rows('stack', stack),
    ...rows('outputs', outputLines(finding.outputs)),
    ...rows('Scotch said', said),
    ...rows('also', prose(others)),
    ...rows('stored in', [ownFileOf(finding) ?? []].flat()),
    ...rows('replay', hasReplay(finding) ? [replayCommand] : [], colors.cyan),
  ];
}

/** A known defect in a few lines, for a run that has many. */
export function briefText(finding: ReportFinding, colors: Colors): string[] {
  const { routine, defect, seed, exposure, symptom, description } = finding;
  const inputs = description.filter((line) => !line.startsWith('Scotch seed'));
  const shown =
    inputs.length > BRIEF_CASE_LINES ? [...inputs.slice(0, BRIEF_CASE_LINES - 1), `${' '.repeat(12)}…`] : inputs;
  const about = [routine, exposure, symptom, defect?.releases.fixedIn && fixText(defect)].filter(Boolean).join(', ');
  return [
    `${colors.yellow(colors.bold('KNOWN'))} ${colors.bold(inertLine(defect?.name ?? seed))}  ${inertLine(about)}`,
    ...(defect ? [`  ${inertLine(defect.summary)}`] : []),
    ...shown.map((line) => `  ${colors.dim(line.slice(0, 11))}${inertLine(line.slice(11))}`),
    `  ${colors.dim('observed   ')} ${observedAt(finding)}`,
  ];
}

/** What is printed the moment that a new failure is confirmed. The report at the end has it in full. */
export function foundText(finding: Finding, replayCommand: string | undefined, colors: Colors): string[] {
  const { routine, property, clause, targets } = finding;
  return [
    `${colors.red(colors.bold('FOUND'))} ${inertLine(`a new failure of ${routine} in ${property}: ${clause}, on ${targets.join(', ')}`)}`,
    `  ${observedAt(finding)}`,
    ...(replayCommand ? [`  ${colors.cyan(replayCommand)}`] : []),
  ];
}

function observedAt({ observed, site }: Finding): string {
  return inertLine(site ? `${observed}, at ${frameText(site)}` : observed);
}

function whereOf({ targets, holdsOn }: ReportFinding): string {
  return `${targets.join(', ')}${holdsOn.length > 0 ? `, but not on ${holdsOn.join(', ')}` : ''}`;
}

export function notesOf(finding: ReportFinding): string[] {
  const { status, defect, shrunk, executions, needsHistory, intermittent, sightings = 1 } = finding;
  if (finding.loss) return lossNotes(finding);
  if (finding.pinned) return ['It is back: it is pinned as fixed, whatever the release.'];
  if (intermittent) return [rateText(intermittent), repeatText(intermittent, needsHistory)];
  if (needsHistory) return ['It keeps coming after other cases, but never alone: it depends on earlier calls.'];
  if (status === 'flaky') {
    const often = sightings === 1 ? 'once' : `${sightings} times`;
    return [`Seen ${often}; fresh workers could not confirm it. An earlier case may have spoilt memory.`];
  }
  if (status === 'new' && defect?.releases.cameIn)
    return [`The record says that only ${defect.releases.failing.join(', ')} have it.`];
  if (status === 'new' && defect?.releases.fixedIn)
    return [`It is back: the record says that ${defect.releases.fixedIn} fixed it.`];
  if (status === 'new' && defect) return ['It is there although this build has its mend.'];
  return shrunk || defect
    ? []
    : [`Not shrunk: the run stopped after ${count(executions, 'case')}. The next run shrinks it.`];
}

function lossNotes({ extent, loss, shrunk }: ReportFinding): string[] {
  const where = extent && [extent.graphs, ...Object.entries(extent.choices).map((choice) => choice.join(': '))];
  const unshrunk = loss?.runs
    ? 'Not shrunk: the comparison was stopped.'
    : 'No single graph shows it clearly, so it has no replay. Compare again with the same --seed.';
  return [
    ...(extent ? [`${ratioText(extent)} in ${count(extent.cases, 'fresh case')} on ${where!.join('; ')}.`] : []),
    ...(shrunk ? [] : [unshrunk]),
  ];
}

function rateText({ failures, cases }: Intermittence): string {
  const oneIn = figure(Number((cases / failures).toPrecision(2)));
  return `It is intermittent: where it was found, it failed ${count(failures, 'time')} in ${count(cases, 'case')}, about 1 in ${oneIn}.`;
}

function repeatText({ tries }: Intermittence, needsHistory: true | undefined): string {
  if (tries)
    return `It also comes when this one case is repeated, so its replay runs it up to ${count(tries, 'time')}.`;
  return needsHistory
    ? 'No single case is known to show it, so it has no replay. It may depend on earlier calls, or on timing.'
    : 'Its replay may pass by luck.';
}

export function outputLines(outputs: Readonly<Record<string, Value>>): string[] {
  const entries = Object.entries(outputs).filter(([name]) => !BULKY_FACTS.includes(name.replace(RANK, '')));
  const isJob = entries.some(([name]) => RANK.test(name));
  const all = isJob ? acrossRanks(entries) : entries.map(([name, value]) => [name, cellsOf(value)] as const);
  const rows = all.slice(0, SHOWN_OUTPUTS);
  const width = Math.max(...rows.map(([name]) => name.length));
  return rows.map(([name, cells]) => `${name.padEnd(width)}  ${cells}`);
}

/** A row for each output, with what each rank gave. Arrays come first, as they are the most informative. */
function acrossRanks(entries: readonly (readonly [string, Value])[]): (readonly [string, string])[] {
  const telling = entries.filter(([name, value]) => value !== null && !name.endsWith('.place'));
  const rows = new Map<string, string[]>();
  for (const [name, value] of telling.toSorted(([, left], [, right]) => +Array.isArray(right) - +Array.isArray(left))) {
    const output = name.replace(RANK, '');
    rows.set(output, [...(rows.get(output) ?? []), `rank ${RANK.exec(name)?.[1]}: ${cellsOf(value) || 'none'}`]);
  }
  return [...rows].map(([name, ranks]) => [name, ranks.join(' | ')]);
}

function cellsOf(value: Value): string {
  const cell = (one: number | string | null) =>
    one === UNWRITTEN ? '·' : JSON.stringify(one).slice(0, SHOWN_CHARACTERS);
  return some([value].flat().map(cell), SHOWN_CELLS);
}

/** The other ways in which a finding shows. A line names its routine if that differs. */
export function relatedLines({ routine, related }: ReportFinding): string[] {
  return related.map((other) => {
    const isNamed = other.routine === routine || other.observed.includes(other.routine);
    return `${other.property}: ${other.clause}: ${other.observed}${isNamed ? '' : ` (${other.routine})`}`;
  });
}
