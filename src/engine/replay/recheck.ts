import { CORRUPT_MEMORY } from '../../model/failure.ts';
import type { Evidence, Finding } from '../../model/finding.ts';
import { couldHaveHad, isRecordedAsFixed } from '../../store/known-defects.ts';
import type { StoredReplay } from '../../store/read.ts';
import type { DefectRecord } from '../../store/schema.ts';
import type { Subject, Target } from '../../subjects/subject.ts';
import { compareVersions } from '../../targets/settings.ts';
import type { Scheduler } from '../scheduler.ts';

export interface Bench {
  readonly subject: Subject;
  readonly scheduler: Scheduler;
  readonly timeout: number;
}

/**
 * How known defects bear on a replay that fails in no other way.
 * `same`: its failure is theirs. `beside`: its failure is gone, and theirs shows. `hidden`: they keep it from being judged.
 */
export type Bearing = 'same' | 'beside' | 'hidden';

export interface Explanation {
  readonly bearing: Bearing;
  /** Empty if the case of a known defect fails in a way that none accounts for. */
  readonly by: readonly DefectRecord[];
  readonly evidence: readonly [Evidence, ...Evidence[]];
}

/** What a stored replay does on one target. It passes only if all its cases do. */
export type Recheck = {
  readonly replay: StoredReplay;
  readonly target: Target;
  /** It was run on a binding's library instead of the binding. */
  readonly isDirect?: true;
  /** The known defect that has this replay's seed: its own record, or that of which it is a copy. */
  readonly record?: DefectRecord | undefined;
} & (
  | { readonly outcome: 'fails'; readonly evidence: readonly [Evidence, ...Evidence[]]; readonly executions: number }
  | { readonly outcome: 'passes' }
  | ({ readonly outcome: 'explained' } & Explanation)
  | { readonly outcome: 'skipped'; readonly reason: string; readonly byDesign?: true | undefined }
);

/** Whether the replay's own failure shows. Nothing, if that could not be told. */
export function verdictOf(check: Recheck): 'fails' | 'passes' | undefined {
  return passesByLuck(check) ? undefined : apparentVerdictOf(check);
}

function apparentVerdictOf(check: Recheck): 'fails' | 'passes' | undefined {
  if (check.outcome !== 'explained') return check.outcome === 'skipped' ? undefined : check.outcome;
  return ({ same: 'fails', beside: 'passes', hidden: undefined } as const)[check.bearing];
}

export function isKnown({ outcome, replay, target }: Recheck): boolean {
  return outcome === 'fails' && replay.data.defect !== undefined && !isRecordedAsFixed(replay.data.defect, target);
}

/** An erratic defect is not taken for mended between the first and the last release that are recorded as having it. */
export function passesByLuck(check: Recheck): boolean {
  const { record: defect, target } = check;
  if (apparentVerdictOf(check) !== 'passes' || !defect?.erratic) return false;
  return couldHaveHad(defect, target) && compareVersions(target.version, defect.releases.failing.at(-1)!) <= 0;
}

/** The case of such a defect can fail in another way each time, or not at all. */
export function spoilsMemory({ data }: StoredReplay): boolean {
  return data.defect?.erratic ?? [data, ...data.related].some(({ symptom }) => CORRUPT_MEMORY.includes(symptom));
}

export function isStray(check: Recheck): check is Recheck & { outcome: 'explained' } {
  return check.outcome === 'explained' && check.by.length === 0;
}

/** A finding for each check that fails, not yet grouped. */
export function findingsOf(checks: readonly Recheck[]): Finding[] {
  return checks.flatMap((check) => (check.outcome === 'fails' ? [findingOf(check, checks)] : []));
}

/** The same for those whose failure is a known defect's, or a stray. A run has its own way to report these. */
export function explainedFindingsOf(checks: readonly Recheck[]): Finding[] {
  return checks.flatMap((check): Finding[] => {
    if (check.outcome !== 'explained' || (check.bearing !== 'same' && !isStray(check))) return [];
    const [defect] = check.by;
    return [{ ...findingOf({ ...check, executions: 1 }, checks), status: defect ? 'known' : 'new', defect }];
  });
}

function findingOf(
  check: Recheck & Pick<Explanation, 'evidence'> & { executions: number },
  checks: readonly Recheck[],
): Finding {
  const { replay, target, evidence, executions } = check;
  const { seed, shrunk, distinctFrom, defect, intermittent } = replay.data;
  const [main, ...related] = evidence;
  const original = replay.cases.find(({ role, property }) => role === 'original' && property === main.property)?.inputs;
  const holdsOn = checks.flatMap((other) =>
    other.replay.file === replay.file && other.outcome === 'passes' ? [other.target] : [],
  );
  return {
    seed,
    status: isKnown(check) ? 'known' : 'new',
    main,
    related,
    original,
    shrunk,
    smallest: replay.data.smallest && main.inputs === replay.cases[0].inputs,
    targets: [target],
    holdsOn,
    executions,
    distinctFrom,
    defect,
    intermittent,
    file: replay.file,
    ...(check.isDirect && {
      attribution: { blame: 'library' as const, blameReason: 'its replay fails when the library is called directly' },
    }),
  };
}
