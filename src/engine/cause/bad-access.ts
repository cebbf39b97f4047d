import { isHeapSpoilt, siteOf } from '../../model/death.ts';
import type { FailureRecord, Finding } from '../../model/finding.ts';
import { waiverFor } from '../../property/suite.ts';
import type { Subject } from '../../subjects/common/subject.ts';
import { caseOf } from '../findings.ts';
import { type SiblingBed, tryOnSibling } from '../siblings.ts';
import { type Attempt, unexplained } from '../trial.ts';

/** Whether memory was spoilt before the failure showed, so that its stack does not lead to the cause. */
export function showsLate({ symptom, facts = {} }: Pick<FailureRecord, 'symptom' | 'facts'>): boolean {
  return symptom === 'crash' && !facts.sanitizer && isHeapSpoilt(facts);
}

/** Where a sanitizer build of the target's source stops a case. A known defect that stops it first is no answer for a new one. */
export async function firstBadAccess(
  bed: SiblingBed,
  { property, inputs, target }: Omit<Attempt, 'hangSeconds'>,
  isKnown = false,
): Promise<FailureRecord['badAccess']> {
  const { evidence = [] } = (await tryOnSibling(bed, 'sanitized', { property, inputs }, target)) ?? {};
  const [stop] = isKnown
    ? evidence
    : unexplained(evidence, waiverFor(bed.suite, property, Object.keys(bed.suite.triggers)));
  const { sanitizer, frames, isRecursion } = stop?.failure.facts ?? {};
  return sanitizer && frames?.length && !isRecursion ? { sanitizer, frames } : undefined;
}

/** The findings, where each that is `wanted` and has source at hand is traced to its first bad access. */
export async function withBadAccesses(
  findings: readonly Finding[],
  subjects: readonly Subject[],
  bed: Omit<SiblingBed, 'subject'>,
  isWanted: (finding: Finding) => boolean,
): Promise<Finding[]> {
  const traced: Finding[] = [];
  for (const finding of findings) {
    const own = !finding.badAccess && isWanted(finding) && caseOf(finding, subjects, bed.suite);
    const badAccess =
      own && (await firstBadAccess({ ...bed, subject: own.subject }, own, finding.defect !== undefined));
    traced.push(badAccess ? { ...finding, badAccess, site: siteOf(badAccess) } : finding);
  }
  return traced;
}
