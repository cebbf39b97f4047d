import type { Observation } from '../case/observation.ts';
import type { Evidence, Finding } from '../finding/finding.ts';
import { couldHaveHad, isRecordedAsFixed, type KnownDefect } from '../known/defects.ts';
import { waiverFor } from '../known/waivers.ts';
import { judge, signatureOf } from '../property/judge.ts';
import type { Property } from '../property/property.ts';
import type { StoredReplay } from '../store/read.ts';
import type { Subject, Target } from '../subject/subject.ts';
import type { Scheduler } from './scheduler.ts';
import { PATIENCE, tryFresh, unexplained } from './trial.ts';

export interface Bench {
  readonly subject: Subject;
  readonly scheduler: Scheduler;
  readonly timeout: number;
}

/** What a stored replay does on one target. It passes only if all its cases do. */
export type Recheck = {
  readonly replay: StoredReplay;
  readonly target: Target;
  /** It was run on a binding's library instead of the binding. */
  readonly isDirect?: true;
} & (
  | { readonly outcome: 'fails'; readonly evidence: readonly [Evidence, ...Evidence[]]; readonly executions: number }
  | { readonly outcome: 'passes' }
  /** Other, known defects account for its failures, or keep one of its cases from running. */
  | { readonly outcome: 'explained' }
  | { readonly outcome: 'skipped'; readonly reason: string; readonly byDesign?: true }
);

/** Says which failures of a case count, and whether the case may be run at all. */
export interface Relevance {
  runs(stored: StoredReplay['cases'][number]): boolean;
  counts(evidence: readonly Evidence[]): readonly Evidence[] | Promise<readonly Evidence[]>;
}

export async function recheck(
  bench: Bench,
  replay: StoredReplay,
  target: number,
  relevance: Relevance,
): Promise<Recheck> {
  const { subject, scheduler, timeout } = bench;
  const about = { replay, target: subject.targets[target]! };
  let outcome: 'passes' | 'explained' = 'passes';
  for (const [at, stored] of replay.cases.entries()) {
    if (!relevance.runs(stored)) {
      outcome = 'explained';
      continue;
    }
    const attempt = { ...stored, target, hangSeconds: timeout };
    const { observation, evidence } = await scheduler.run({ seconds: 0 }, () => tryFresh(subject, attempt));
    if (observation.kind === 'unsupported' && observation.byDesign && at > 0) continue;
    if (observation.kind === 'unsupported')
      return { ...about, outcome: 'skipped', reason: observation.reason, byDesign: observation.byDesign };
    const [first, ...rest] = recordedFirst(replay, await relevance.counts(evidence));
    if (first) return { ...about, outcome: 'fails', evidence: [first, ...rest], executions: at + 1 };
    const unjudged = new Map<string, string>();
    if (subject.attribute && at === 0) judge(stored.property, stored.inputs, observation, unjudged);
    const reason = unjudged.get(replay.data.clause) ?? lacksComparison(replay, observation);
    if (reason) return { ...about, outcome: 'skipped', reason: `${replay.data.clause} is not judged: ${reason}` };
    if (evidence.length > 0 && at === 0) outcome = 'explained';
  }
  return { ...about, outcome };
}

/** Runs the known defects that bear on these properties. Only failures that a defect's own triggers match count. */
export async function recheckKnown(
  bench: Bench,
  defects: readonly KnownDefect[],
  properties: readonly Property[],
): Promise<Recheck[]> {
  const { subject } = bench;
  const runnable = properties.filter((property) => !subject.refusal?.(property));
  const bearing = defects.filter(
    ({ record }) =>
      (record.binding === undefined || record.binding === subject.targets[0]!.binding?.name) &&
      runnable.some((property) => !waiverFor(property, [record.name]).isEmpty),
  );
  return Promise.all(bearing.flatMap((defect) => subject.targets.map((_, at) => recheckDefect(bench, defect, at))));
}

/** A binding has the defects of its library, whether or not it can pass their very cases. */
async function recheckDefect(bench: Bench, defect: KnownDefect, at: number): Promise<Recheck> {
  const { record, data } = defect;
  const target = bench.subject.targets[at]!;
  const direct = record.binding === undefined ? bench.subject.direct : undefined;
  const own = (evidence: Evidence) => unexplained([evidence], waiverFor(evidence.property, [record.name])).length === 0;
  // Only a hang that is expected needs no long wait. Any other defect would go unrecognised on a slow build.
  const hangs = data.symptom === 'hang' && !isRecordedAsFixed(record, target);
  const timeout = bench.timeout * (hangs ? PATIENCE.shrink : PATIENCE.confirm);
  const relevance = { runs: () => true, counts: (all: readonly Evidence[]) => all.filter(own) };
  const check = await recheck({ ...bench, timeout, subject: direct ?? bench.subject }, defect, at, relevance);
  if (check.outcome === 'skipped' && target.binding) return { ...check, target, byDesign: true };
  return direct ? { ...check, target, isDirect: true } : check;
}

/** For each target, the defects that count as known: their replay fails there, on a release not recorded as fixed. */
export function knownOn(subject: Subject, checks: readonly Recheck[]): string[][] {
  return subject.targets.map((target) =>
    checks.flatMap((check) =>
      check.target === target && (isKnown(check) || passesByLuck(check)) ? [check.replay.data.defect!.name] : [],
    ),
  );
}

/** A finding for each check that fails, not yet grouped. */
export function findingsOf(checks: readonly Recheck[]): Finding[] {
  return checks.flatMap((check): Finding[] => {
    if (check.outcome !== 'fails') return [];
    const { replay, target, evidence, executions } = check;
    const { seed, shrunk, distinctFrom, defect } = replay.data;
    const [main, ...related] = evidence;
    const original = replay.cases.find(
      ({ role, property }) => role === 'original' && property === main.property,
    )?.inputs;
    const holdsOn = checks.flatMap((other) =>
      other.replay.file === replay.file && other.outcome === 'passes' ? [other.target] : [],
    );
    const smallest = replay.data.smallest && main.inputs === replay.cases[0].inputs;
    const status = isKnown(check) ? 'known' : 'new';
    return [
      {
        seed,
        status,
        main,
        related,
        original,
        shrunk,
        smallest,
        targets: [target],
        holdsOn,
        executions,
        distinctFrom,
        defect,
        file: replay.file,
        ...(check.isDirect && {
          attribution: {
            blame: 'library' as const,
            blameReason: 'its replay fails when the library is called directly',
          },
        }),
      },
    ];
  });
}

export function isKnown({ outcome, replay, target }: Recheck): boolean {
  return outcome === 'fails' && replay.data.defect !== undefined && !isRecordedAsFixed(replay.data.defect, target);
}

/** An erratic defect is not taken for mended on a release that is recorded as having it. */
export function passesByLuck({ outcome, replay, target }: Recheck): boolean {
  const { defect } = replay.data;
  if (outcome !== 'passes' || !defect?.erratic) return false;
  return defect.releases.failing.includes(target.version) && couldHaveHad(defect, target);
}

export function isRecorded({ data }: StoredReplay, { failure }: Evidence): boolean {
  return [data, ...data.related].some((recorded) => signatureOf(recorded) === signatureOf(failure));
}

/** A binding that cannot be compared with its library has not shown that it agrees with it. */
function lacksComparison({ data }: StoredReplay, observation: Observation): string | undefined {
  const isUncompared = observation.kind === 'returned' && observation.unpromised && !observation.direct;
  return data.clause === 'same-as-library' && isUncompared ? 'the library cannot be called directly' : undefined;
}

function recordedFirst({ data }: StoredReplay, evidence: readonly Evidence[]): Evidence[] {
  const rank = ({ failure }: Evidence) => Number(signatureOf(failure) !== signatureOf(data));
  return evidence.toSorted((left, right) => rank(left) - rank(right));
}
