import type { CaseInputs } from '../../inputs/record.ts';
import type { Change } from '../../model/change.ts';
import { failAlike, type Signature } from '../../model/failure.ts';
import type { FailureRecord, Finding } from '../../model/finding.ts';
import { findProperty, waiverFor } from '../../property/suite.ts';
import type { Subject } from '../../subjects/common/subject.ts';
import { firstTargetOf } from '../findings.ts';
import { inTime, type SiblingBed, tryOnSibling } from '../siblings.ts';
import { type Attempt, type Evidence, unexplained } from '../trial.ts';
import { siteKeyIn, siteKeyOf } from './site.ts';

type Failing = Omit<Attempt, 'hangSeconds'> & { readonly failure: Signature & Pick<FailureRecord, 'facts'> };

/** The one recent change of the target's source without which a failing case passes, but for `known` defects. */
export async function changeBehind(
  bed: SiblingBed,
  failing: Failing,
  known: readonly string[],
): Promise<Change | undefined> {
  const { property, target, failure } = failing;
  const curing: Change[] = [];
  for (const change of (await inTime(bed, bed.subject.changes?.())) ?? []) {
    const trial = await tryOnSibling(bed, change, failing, target);
    const waiver = waiverFor(bed.suite, property, known);
    // A guess could excuse the very failure that is asked about.
    const stays = (left: Evidence) =>
      failAlike(left.failure, failure) && siteKeyIn(left) === siteKeyOf({ facts: failure.facts });
    if (
      trial &&
      unexplained(trial.evidence, waiver).length === 0 &&
      !unexplained(trial.evidence, waiver.firm).some(stays)
    )
      curing.push(change);
  }
  return curing.length === 1 ? curing[0] : undefined;
}

/** The findings, where those that were stored or accepted also name the change behind them, if there is one. */
export async function withChanges(
  findings: readonly Finding[],
  subjects: readonly Subject[],
  bed: Omit<SiblingBed, 'subject'>,
): Promise<Finding[]> {
  const traced: Finding[] = [];
  for (const finding of findings) {
    const subject = subjects.find((one) => firstTargetOf(finding, one) >= 0);
    const property = findProperty(bed.suite, finding.property);
    const inputs = finding.case.inputs as CaseInputs;
    const attempt = subject &&
      property && { property, inputs, failure: finding, target: firstTargetOf(finding, subject) };
    const change =
      attempt &&
      !finding.change &&
      failsEachTime(finding) &&
      (await changeBehind({ ...bed, subject }, attempt, finding.distinctFrom ?? []));
    traced.push(change ? { ...finding, change } : finding);
  }
  return traced;
}

/** Of the failures of one change, one with a stack says most, and more so if that passes through the changed file. */
export function distanceFromChange({ facts, change }: Pick<FailureRecord, 'facts' | 'change'>): number {
  if (!change || facts?.frames?.some(({ file }) => file === change.file)) return 0;
  return facts?.frames?.length ? 1 : 2;
}

/** Any other may pass by chance. */
function failsEachTime({ status, defect, intermittent, needsHistory }: Finding): boolean {
  return status === 'new' && !defect && !intermittent && !needsHistory;
}
