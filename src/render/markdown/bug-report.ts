import { type Frame, placeText } from '../../model/death.ts';
import type { Report, ReportFinding } from '../../model/report.ts';
import type { Target } from '../../model/target.ts';
import type { Suite } from '../../property/suite.ts';
import { groupedBy } from '../../support/grouped.ts';
import { earlierAccessOf } from '../location.ts';
import { type Reproducer, reproducerOf } from '../programs/reproducer.ts';
import { portableReplayCommand } from '../replay-command.ts';
import { inert, inertLine } from '../style.ts';
import { notesOf, outputLines, relatedLines } from '../text/finding.ts';

const HEADLINES: Record<ReportFinding['symptom'], string> = {
  wrong: 'gives a wrong result',
  error: 'fails on valid input',
  crash: 'crashes',
  hang: 'does not return',
  overrun: 'writes where it must not',
  leak: 'leaks memory',
  abi: 'does not match its interface',
  worse: 'does worse than the baseline',
};

/** What a report does not hold, and `--emit md` works out. */
export interface Extras {
  readonly program?: string | undefined;
  /** The mend of its defect, as a diff against the source of the first target that fails. */
  readonly patch?: string | undefined;
}

/**
 * A bug report to paste into an issue tracker. All that comes from a library or a file is set as code, where no
 * tracker reads markup, links, mentions or quick actions.
 */
export function bugReportOf(finding: ReportFinding, report: Report, suite: Suite, extras: Extras = {}): string {
  const { routine, symptom, basis, promise, expected, observed, defect, messages, related } = finding;
  const outputs = outputLines(finding.outputs);
  const source =
    basis === 'documented'
      ? `The ${finding.section ? `${prose(finding.section)},` : 'manual'} promises`
      : 'The manual does not say so, but callers rely on';
  const blocks = [
    `# ${code(routine)} ${HEADLINES[symptom]}`,
    defect && `In short: ${prose(defect.summary)}`,
    `${source} this: ${prose(promise)}`,
    `- **Expected:** ${code(expected)}\n- **Observed:** ${code(observed)}`,
    finding.blame && `At fault: ${prose(finding.blame)} (${code(finding.blameReason ?? '')}).`,
    ...notesOf(finding).map((note) => `Note: ${prose(note)}`),
    '## Versions',
    [...versionLines(finding), ...buildLines(finding, report)].join('\n'),
    '## Input',
    fenced(finding.description.map(inertLine).join('\n')),
    finding.smallest && 'No smaller graph fails with these other inputs: all were tried.',
    outputs.length > 0 && `Scotch returned:\n\n${fenced(outputs.join('\n'))}`,
    messages.length > 0 && `Scotch printed:\n\n${fenced(messages.join('\n'))}`,
    related.length > 0 &&
      `It also shows as:\n\n${relatedLines(finding)
        .map((line) => `- ${code(line)}`)
        .join('\n')}`,
    ...stackBlocks(finding),
    '## To reproduce',
    ...programBlocks(reproducerOf(finding, suite, extras.program)),
    `With scotch-check, which found it as ${code(`${finding.property}: ${finding.clause}`)}:`,
    fenced(portableReplayCommand(finding, report), 'sh'),
    ...(extras.patch
      ? ['## Patch', '`git apply` takes this at the top of the source tree.', fenced(extras.patch, 'diff')]
      : []),
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}

function versionLines({ targets, holdsOn, defect }: ReportFinding): string[] {
  const { failing = [], fixedIn } = defect?.releases ?? {};
  const lists = {
    'Fails on (release/integer width)': targets,
    'Passes on': holdsOn,
    'Recorded as failing on': failing,
    'Recorded as fixed in': fixedIn ? [fixedIn] : [],
  };
  return Object.entries(lists).flatMap(([label, names]) =>
    names.length > 0 ? [`- ${label}: ${names.map(code).join(', ')}`] : [],
  );
}

/** Widths that were built alike share their lines. */
function buildLines({ targets: ids }: ReportFinding, { targets }: Report): string[] {
  const built = targets.filter(({ id, build }) => build && ids.includes(id));
  const lines = (label: string, textOf: (target: Target) => string | undefined) => {
    const groups = groupedBy(built.filter(textOf), (target) => textOf(target)!);
    return groups.map((alike) => {
      const where = alike.length < ids.length ? ` of ${alike.map(({ id }) => code(id)).join(', ')}` : '';
      return `- ${label}${where}: ${code(textOf(alike[0]!)!)}`;
    });
  };
  return [
    ...lines('Commit', ({ build }) => build!.commit),
    ...lines('Compiler flags', ({ build }) => build!.flags.join(' ')),
  ];
}

function stackBlocks(finding: ReportFinding): string[] {
  const { site, facts, change } = finding;
  const badAccess = earlierAccessOf(finding);
  const stack = (title: string, frames: readonly Frame[] = []) =>
    frames.length > 0 ? [title, fenced(frames.map(frameLine).join('\n'))] : [];
  const blocks = [
    ...(change
      ? [`The case passes without the change at ${code(`${change.file}:${change.line}`)}, since ${code(change.since)}.`]
      : []),
    ...(site ? [`It goes wrong in ${code(site.function)}${site.file ? `, at ${code(placeText(site))}` : ''}.`] : []),
    ...stack(
      `A sanitizer build stops at the first bad access (${code(badAccess?.sanitizer ?? 'unknown')}):`,
      badAccess?.frames,
    ),
    ...stack('The stack where the failure shows, innermost first:', facts?.frames),
  ];
  return blocks.length > 0 ? ['## Where', ...blocks] : [];
}

function frameLine(frame: Frame, depth: number): string {
  return inertLine(`#${depth} ${frame.function}${frame.file ? ` ${placeText(frame)}` : ''}`);
}

function programBlocks(reproducer: Reproducer): string[] {
  if (reproducer.kind === 'none') return [`There is no standalone program: ${code(reproducer.reason)}`];
  const { language, source } = reproducer;
  return [
    ['C', 'Fortran'].includes(language)
      ? 'This program exits non-zero on the defect, and 0 on a mended build. Its first comment says how to run it.'
      : 'This program makes the same calls through the binding.',
    `<details>\n<summary>${language} program</summary>`,
    fenced(source, language.toLowerCase()),
    '</details>',
  ];
}

/** For our own sentences, which may hold an underscore or a bracket. */
function prose(text: string): string {
  return inertLine(text).replace(/[\\`*_[\]<>&~$@#!]/g, '\\$&');
}

function code(text: string): string {
  const ticks = ticksFor(text, 1);
  const space = text === '' || /^[` ]|[` ]$/.test(text) ? ' ' : '';
  return `${ticks}${space}${inertLine(text)}${space}${ticks}`;
}

function fenced(text: string, language = 'text'): string {
  const fence = ticksFor(text, 3);
  // A diff may end with a line of one space, which must stay.
  return `${fence}${language}\n${inert(text).replace(/\n+$/, '')}\n${fence}`;
}

/** More backticks than any run in the text, so that the text cannot close them. */
function ticksFor(text: string, fewest: number): string {
  return '`'.repeat((text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), fewest));
}
