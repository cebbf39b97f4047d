import type { CaseInputs } from '../../inputs/record.ts';
import type { Change } from '../../model/change.ts';
import type { FailureRecord, Finding } from '../../model/finding.ts';
import { findProperty, waiverFor } from '../../property/suite.ts';
import type { Subject } from '../../subjects/common/subject.ts';
import { firstTargetOf } from '../findings.ts';
import { inTime, type SiblingBed, tryOnSibling } from '../siblings.ts';
import { type Attempt, unexplained } from '../trial.ts';

/** The one recent change of the target's source without which a failing case passes, but for `known` defects. */
export async function changeBehind(
  bed: SiblingBed,
  { property, inputs, target }: Omit<Attempt, 'hangSeconds'>,
  known: readonly string[],
): Promise<Change | undefined> {
  const curing: Change[] = [];
  for (const change of (await inTime(bed, bed.subject.changes?.())) ?? []) {
    const trial = await tryOnSibling(bed, change, { property, inputs }, target);
    if (trial && unexplained(trial.evidence, waiverFor(bed.suite, property, known).firm).length === 0)
      curing.push(change);
  }
  return curing.length === 1 ? curing[0] : undefined;
}

/** The findings, where each new one names the change behind it, if there is one. */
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
    const attempt = subject && property && { property, inputs, target: firstTargetOf(finding, subject) };
    const change =
      attempt &&
      failsEachTime(finding) &&
      (await changeBehind({ ...bed, subject }, attempt, finding.distinctFrom ?? []));
    traced.push(change ? { ...finding, change } : finding);
  }
  return traced;
}

/** Whether a stack of the failure passes through the changed file. */
export function showsChange({ facts, badAccess }: Pick<FailureRecord, 'facts' | 'badAccess'>, { file }: Change) {
  return [facts, badAccess].some((death) => death?.frames?.some((frame) => frame.file === file));
}

/** Any other may pass by chance. */
function failsEachTime({ status, defect, intermittent, needsHistory }: Finding): boolean {
  return status === 'new' && !defect && !intermittent && !needsHistory;
}
