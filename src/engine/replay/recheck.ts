import { type Bearing, type DefectRecord, isRecordedAsAbsent, isRecordedAsFailing } from '../../model/defect.ts';
import { CORRUPT_MEMORY, failAlike, type Signature, signatureOf } from '../../model/failure.ts';
import type { Finding } from '../../model/finding.ts';
import type { Target } from '../../model/target.ts';
import type { StoredReplay } from '../../store/read.ts';
import { findingOf, recordOf } from '../findings.ts';
import type { Evidence } from '../trial.ts';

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

/** Whether the replay's own failure shows. Undefined if that could not be determined. */
export function verdictOf(check: Recheck): 'fails' | 'passes' | undefined {
  return passesByLuck(check) ? undefined : apparentVerdictOf(check);
}

function apparentVerdictOf(check: Recheck): 'fails' | 'passes' | undefined {
  if (check.outcome !== 'explained') return check.outcome === 'skipped' ? undefined : check.outcome;
  return ({ same: 'fails', beside: 'passes', hidden: undefined } as const)[check.bearing];
}

export function isKnown({ outcome, replay, target }: Recheck): boolean {
  return outcome === 'fails' && replay.data.defect !== undefined && !isRecordedAsAbsent(replay.data.defect, target);
}

/** A pass of an erratic defect is chance, not a fix, from the first to the last release recorded as failing. */
export function passesByLuck(check: Recheck): boolean {
  const { record: defect, target } = check;
  if (check.record?.pinned) return false;
  if (apparentVerdictOf(check) !== 'passes' || !defect?.erratic || isRecordedAsAbsent(defect, target)) return false;
  return isRecordedAsFailing(defect, target);
}

/** The case of such a defect can fail in another way each time, or not at all. */
export function corruptsMemory({ data }: StoredReplay): boolean {
  return data.defect?.erratic ?? [data, ...data.related].some(({ symptom }) => CORRUPT_MEMORY.includes(symptom));
}

export function isUnaccounted(check: Recheck): check is Recheck & { outcome: 'explained' } {
  return check.outcome === 'explained' && check.by.length === 0;
}

/** Whether it is one of the failures that the replay was stored for. */
export function isRecorded({ data }: StoredReplay, { failure }: { readonly failure: Signature }): boolean {
  return [data, ...data.related].some((recorded) => failAlike(recorded, failure));
}

/** The failures that the case of an accepted finding has beside those that were accepted. */
export function gainedIn(check: Recheck): Evidence[] {
  const { replay } = check;
  if (check.outcome !== 'fails' || !replay.decision?.accepted || replay.data.defect) return [];
  return check.evidence.filter((evidence) => !isRecorded(replay, evidence));
}

/** A finding for each check that fails, not yet grouped. */
export function findingsOf(checks: readonly Recheck[]): Finding[] {
  return checks.flatMap((check) => (check.outcome === 'fails' ? [findingOfCheck(check, checks)] : []));
}

/** The same for failures of a known defect, or that no defect accounts for. A run reports these separately. */
export function explainedFindingsOf(checks: readonly Recheck[]): Finding[] {
  return checks.flatMap((check): Finding[] => {
    if (check.outcome !== 'explained' || (check.bearing !== 'same' && !isUnaccounted(check))) return [];
    const [defect] = check.by;
    return [{ ...findingOfCheck({ ...check, executions: 1 }, checks), status: defect ? 'known' : 'new', defect }];
  });
}

function findingOfCheck(
  check: Recheck & Pick<Explanation, 'evidence'> & { executions: number },
  checks: readonly Recheck[],
): Finding {
  const { replay, target, evidence, executions } = check;
  const { seed, shrunk, smallest = false, distinctFrom, defect, intermittent } = replay.data;
  const gained = gainedIn(check);
  const [main, ...related] = evidence.filter((one) => !gained.includes(one)) as [Evidence, ...Evidence[]];
  const original = replay.cases.find(({ role, property }) => role === 'original' && property === main.property);
  const passing = checks.filter((other) => other.replay.file === replay.file && other.outcome === 'passes');
  return {
    ...findingOf(main, seed, target),
    status: isKnown(check) ? 'known' : 'new',
    holdsOn: passing.map((other) => other.target.id),
    executions,
    smallest: smallest && main.inputs === replay.cases[0].inputs,
    shrunk,
    related: related.map(recordOf),
    original: original && { inputs: original.inputs },
    distinctFrom,
    intermittent,
    loss: main.failure.symptom === 'worse' ? replay.data.loss : undefined,
    ...(check.isDirect && { blame: 'library', blameReason: 'its replay fails when the library is called directly' }),
    defect,
    file: replay.file,
    ...(check.outcome === 'fails' && replay.decision),
    ...(gained.length > 0 && { gained: gained.map(({ failure }) => signatureOf(failure)) }),
  };
}
