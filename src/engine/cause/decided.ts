import { CORRUPT_MEMORY, type Signature, signatureOf } from '../../model/failure.ts';
import type { Finding } from '../../model/finding.ts';

/** A finding, or as much of one as the nightly state keeps. */
type Comparable = Signature & Partial<Finding>;

/** Whether a decision of the user's keeps two findings apart, however alike they are. */
export function areKeptApart(left: Comparable, right: Comparable): boolean {
  if (isDecided(left) && isDecided(right)) return left.seed !== right.seed;
  return isBeyond(left, right) || isBeyond(right, left);
}

export function isDecided({ accepted, pinned }: Comparable): boolean {
  return accepted !== undefined || pinned === true;
}

/** An accepted finding has the status `new` until all are grouped, so that it takes in those of its cause. */
export function withAcceptedAsKnown<One extends Finding>(findings: readonly One[]): One[] {
  return findings.map((one) => (one.accepted ? { ...one, status: 'known', gained: undefined } : one));
}

/** An acceptance reaches only the targets on which its replay fails, and no failure that its case has gained. */
function isBeyond(decided: Comparable, other: Comparable): boolean {
  const { accepted, targets = [], gained = [] } = decided;
  if (!accepted) return false;
  // Like cases are too weak a sign to let an accepted wrong answer cover a crash.
  if (corruptsMemory(other) && !corruptsMemory(decided)) return true;
  const isGained = [other, ...(other.related ?? [])].some((failure) => gained.includes(signatureOf(failure)));
  return isGained || !other.targets?.every((target) => targets.includes(target));
}

function corruptsMemory(finding: Comparable): boolean {
  return [finding, ...(finding.related ?? [])].some(({ symptom }) => CORRUPT_MEMORY.includes(symptom));
}
