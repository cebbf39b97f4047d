import type { Change } from '../../model/change.ts';
import { failAlike, type Signature } from '../../model/failure.ts';
import type { FailureRecord, Finding } from '../../model/finding.ts';
import { waiverFor } from '../../property/suite.ts';
import type { Subject } from '../../subjects/common/subject.ts';
import { caseOf } from '../findings.ts';
import { inTime, type SiblingBed, tryOnSibling } from '../siblings.ts';
import { type Attempt, type Evidence, type Trial, unexplained } from '../trial.ts';
import { siteKeyIn, siteKeyOf } from './site.ts';

type Failing = Omit<Attempt, 'hangSeconds'> & { readonly failure: Signature & Pick<FailureRecord, 'facts'> };

/** The one recent change of the target's source without which a failing case passes, but for `known` defects. */
export async function changeBehind(
  bed: SiblingBed,
  failing: Failing,
  known: readonly string[],
): Promise<Change | undefined> {
  const { property, target, failure } = failing;
  const waiver = waiverFor(bed.suite, property, known);
  // A guess could excuse the very failure that is asked about.
  const stays = (left: Evidence) =>
    failAlike(left.failure, failure) && siteKeyIn(left) === siteKeyOf({ facts: failure.facts });
  const passes = ({ evidence }: Trial) =>
    unexplained(evidence, waiver).length === 0 && !unexplained(evidence, waiver.firm).some(stays);
  const curing: Change[] = [];
  for (const change of (await inTime(bed, bed.subject.changes?.())) ?? []) {
    const trial = await tryOnSibling(bed, change, failing, target);
    if (trial && passes(trial)) curing.push(change);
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
    const own = !finding.change && failsEachTime(finding) && caseOf(finding, subjects, bed.suite);
    const known = finding.distinctFrom ?? [];
    const change = own && (await changeBehind({ ...bed, subject: own.subject }, { ...own, failure: finding }, known));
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
