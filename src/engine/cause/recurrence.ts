import { CORRUPT_MEMORY, type Signature, type Symptom } from '../../model/failure.ts';
import type { Finding } from '../../model/finding.ts';
import { withoutDraw } from '../../model/seed-token.ts';
import { mayBeOneRace } from './one-cause.ts';

/** One failure that no fresh worker confirmed, and how often it came. */
type Sighted = Signature & Pick<Finding, 'sightings' | 'intermittent'>;

/** A busy machine can cause a false hang or leak, so a few sightings of these are not enough. */
const MEASURED: readonly Symptom[] = ['hang', 'leak'];

/**
 * Turns the unconfirmed failures that recur into new, intermittent findings, and leaves the others as they are.
 * `casesRun` counts the cases of the searches that met some findings.
 */
export function withRecurringAsNew<One extends Finding>(
  findings: readonly One[],
  casesRun: (alike: readonly One[]) => number,
): One[] {
  const unconfirmed = findings.filter(
    ({ status, needsHistory, intermittent, sightings }) =>
      status === 'flaky' || (needsHistory && (intermittent || sightings)),
  );
  const confirmed = findings.filter((one) => one.status === 'new' && !one.intermittent && !unconfirmed.includes(one));
  const recurring = unconfirmed.filter((one) => one.needsHistory || recurs(one, unconfirmed, confirmed));
  return findings.map((finding) => {
    if (!recurring.includes(finding)) return finding;
    const alike = recurring.filter((other) => mayBeOneRace(other, finding));
    const failures = sightingsIn(alike);
    const intermittent = { ...finding.intermittent, failures, cases: Math.max(casesRun(alike), failures) };
    const seed = withoutDraw(finding.seed);
    return { ...finding, seed, status: 'new', needsHistory: true, sightings: undefined, intermittent };
  });
}

/** Whether wrong answers or crashes like this came more than once, and no confirmed finding is the likely cause. */
export function recurs(one: Sighted, all: readonly Sighted[], confirmed: readonly Signature[]): boolean {
  const alike = all.filter((other) => mayBeOneRace(one, other) && !MEASURED.includes(other.symptom));
  const mayCause = (cause: Signature) =>
    (mayBeOneRace(cause, one) && cause.clause === one.clause) ||
    (CORRUPT_MEMORY.includes(cause.symptom) && (cause.routine === one.routine || CORRUPT_MEMORY.includes(one.symptom)));
  return !MEASURED.includes(one.symptom) && sightingsIn(alike) > 1 && !confirmed.some(mayCause);
}

export function sightingsIn(all: readonly Sighted[]): number {
  return all.reduce((total, { intermittent, sightings = 1 }) => total + (intermittent?.failures ?? sightings), 0);
}
