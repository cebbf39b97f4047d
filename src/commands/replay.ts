import { showsLate, withBadAccesses } from '../engine/cause/bad-access.ts';
import { withBlame } from '../engine/cause/blame.ts';
import { withAcceptedAsKnown } from '../engine/cause/decided.ts';
import { groupFindings } from '../engine/cause/group.ts';
import { recheckAny } from '../engine/compare/recheck-loss.ts';
import { explainedFindingsOf, findingsOf } from '../engine/replay/recheck.ts';
import { Rechecker } from '../engine/replay/rechecker.ts';
import { cannotRegenerate, regenerate, replayRegenerated, requireRegenerable } from '../engine/replay/regenerate.ts';
import { reportFindings } from '../engine/report/build.ts';
import { reportFixed, reportReplayed, skippedChecks } from '../engine/report/rechecks.ts';
import { explainedResult, failingResult, resultOf, singleResult } from '../engine/report/replay-results.ts';
import { Scheduler } from '../engine/scheduler.ts';
import type { Finding } from '../model/finding.ts';
import { REPORT_FORMAT, type Report } from '../model/report.ts';
import type { Suite } from '../property/suite.ts';
import { loadKnownDefects } from '../store/known-defects.ts';
import { type Located, locate } from '../store/locate.ts';
import { isLoss, unreadableText } from '../store/read.ts';
import type { Subject } from '../subjects/common/subject.ts';
import { withSubjectsOfEach } from '../subjects/open.ts';
import { UserError } from '../support/user-error.ts';
import { defaultSpec } from '../targets/obtain.ts';
import { type Context, type ReplayOptions, settingsOf } from './options.ts';
import { run } from './run.ts';

type Replayed = Pick<Report, 'results' | 'fixed' | 'replayed' | 'notes' | 'warnings'> & {
  readonly findings: readonly Finding[];
};

/** For a loss: the build to measure again, in place of the stored figures. */
export interface WithBaseline {
  readonly baseline?: string | undefined;
}

/** Runs again what `argument` names. The report has a finding if it reproduces. Nothing is stored. */
export async function replay(
  argument: string,
  options: ReplayOptions & WithBaseline,
  context: Context,
): Promise<Report> {
  const { suite, targets: specs, seed, timeout, jobs } = settingsOf(options, context);
  const defects = loadKnownDefects(suite, options.store);
  const located = locate(argument, options.store, suite, defects);
  requireLossFor(options, located);
  if (located.kind === 'run') return searchAgain(located, options, context);
  const judged = [...new Set(specs.length > 0 ? specs : [defaultSpec()])];
  const replayOn = located.kind === 'stored' ? storedReplayer(located) : tokenReplayer(located, suite, judged);
  const opened = options.baseline === undefined ? judged : [...judged, options.baseline];
  return withSubjectsOfEach(opened, context, async (groups, notes) => {
    const subjects = groups.slice(0, judged.length).flat();
    const started = Date.now();
    const targets = subjects.flatMap((subject) => subject.targets);
    context.onStart?.({ seed, targets });
    // A second worker takes longer to start than most cases take to run.
    const isQuick = located.kind === 'stored' && located.replays.every(({ data }) => data.symptom !== 'hang');
    const scheduler = new Scheduler(isQuick ? Math.min(jobs, subjects.length) : jobs);
    const rechecker = (subject: Subject) => new Rechecker({ suite, subject, scheduler, timeout }, defects);
    const replayed = await replayOn(subjects.map(rechecker), groups[judged.length]?.map(rechecker));
    const losses = replayed.findings.filter(({ loss }) => loss);
    const faults = replayed.findings.filter(({ loss }) => !loss);
    const traced = await withBadAccesses(faults, subjects, { suite, timeout }, showsLate);
    const findings = groupFindings([...(await withBlame(traced, subjects, { suite, timeout })), ...losses]);
    return {
      format: REPORT_FORMAT,
      seed: /^\d+$/.test(argument) ? Number(argument) : argument,
      seconds: (Date.now() - started) / 1000,
      interrupted: false,
      targets,
      ...replayed,
      findings: reportFindings(withAcceptedAsKnown(findings), targets, suite),
      notes: [...notes, ...replayed.notes],
    };
  });
}

export function requireLossFor({ baseline }: WithBaseline, located: Located): void {
  if (baseline === undefined || (located.kind === 'stored' && located.replays.some(isLoss))) return;
  throw new UserError('--baseline is for a loss that "compare" has stored, and this is none.', 'Leave it out.');
}

function storedReplayer({ replays, unreadable }: Located & { kind: 'stored' }) {
  return async (recheckers: readonly Rechecker[], baselines?: readonly Rechecker[]): Promise<Replayed> => {
    const checks = (await Promise.all(replays.map((one) => recheckAny(one, recheckers, baselines)))).flat();
    const isRough = !baselines && replays.some(({ data }) => data.loss?.pace);
    return {
      results: checks.map(resultOf),
      findings: [...findingsOf(checks), ...explainedFindingsOf(checks)],
      fixed: reportFixed(checks),
      replayed: reportReplayed(checks),
      notes: isRough
        ? ['The stored times were scaled to this machine, which is rough. --baseline measures them again.']
        : [],
      warnings: [...unreadable.map(unreadableText), ...skippedChecks(checks)],
    };
  };
}

function tokenReplayer({ text, token }: Located & { kind: 'token' }, suite: Suite, specs: readonly string[]) {
  requireRegenerable(text, token, suite, specs);
  return async (recheckers: readonly Rechecker[]): Promise<Replayed> => {
    const regenerated = regenerate(
      text,
      token,
      suite,
      recheckers.map(({ bed }) => bed.subject),
    );
    const found = await Promise.all(recheckers.map((rechecker) => replayRegenerated(rechecker, regenerated, token)));
    const findings = found.flatMap((one) => one.findings).map((one, at) => (at === 0 ? { ...one, seed: text } : one));
    if (findings.length === 0 && token.setAside) {
      throw cannotRegenerate(
        text,
        'it was met while shrinking another failure, and that path does not lead to it on this target',
      );
    }
    const results = recheckers.flatMap(({ bed: { subject } }, place) =>
      subject.targets.map((target, at) => {
        const about = [regenerated.property.id, target.id] as const;
        const finding = findings.find(({ targets }) => targets.includes(target.id));
        const explanation = found[place]!.explanations[at];
        if (finding) return failingResult(...about, finding.status === 'known' ? finding.defect : undefined);
        return explanation ? explainedResult(...about, explanation) : singleResult(...about, 'passed');
      }),
    );
    const notes = [
      'No stored replay has this seed. Its first case was regenerated, and matches the checksum in the seed.',
    ];
    return { results, findings, fixed: [], notes, warnings: [] };
  };
}

/** Repeats a run that has no stored replay. Finding nothing is an error: the run may have had other options. */
async function searchAgain(
  { seed, unreadable }: Located & { kind: 'run' },
  options: ReplayOptions,
  context: Context,
): Promise<Report> {
  const report = await run({ ...options, seed, store: undefined }, context);
  const premise = `No replay in ${options.store} comes from a run with seed ${seed}`;
  if (report.findings.length > 0 || report.interrupted) {
    const notes = [...report.notes, `${premise}, so that search was repeated with the default options.`];
    return { ...report, notes, warnings: [...report.warnings, ...unreadable.map(unreadableText)] };
  }
  throw new UserError(
    [
      `${premise}, and repeating that search with the default options found nothing.`,
      ...unreadable.map(unreadableText),
    ].join('\n'),
    `Give the seed of a finding, or repeat the run with its own options: scotch-check --seed ${seed} …`,
  );
}
