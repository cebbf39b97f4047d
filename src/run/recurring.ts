import type { Finding } from '../finding/finding.ts';
import { recurs, sightingsIn } from '../finding/recurrence.ts';
import type { Lane } from './lane.ts';

/** Makes new, intermittent findings of the unconfirmed failures that recur anywhere in a run. */
export async function believeRecurring(
  findings: readonly Finding[],
  lanes: readonly Lane[],
  signal: AbortSignal | undefined,
): Promise<Finding[]> {
  const sighted = ({ main, sightings }: Finding) => ({ ...main.failure, sightings });
  const unconfirmed = findings.filter(({ sightings }) => sightings !== undefined);
  const confirmed = findings.filter(
    ({ status, sightings, intermittent }) => status === 'new' && !sightings && !intermittent,
  );
  const believed = unconfirmed.filter(
    (one) => one.needsHistory || recurs(sighted(one), unconfirmed.map(sighted), confirmed.map(sighted)),
  );
  const laneOf = ({ main, targets }: Finding) =>
    lanes.find(({ property, subject }) => property === main.property && subject.targets.includes(targets[0]!))!;
  const settled = new Map<Finding, Finding>();
  for (const finding of believed) {
    const alike = believed.filter(({ main }) => main.failure.routine === finding.main.failure.routine);
    const cases = [...new Set(alike.map(laneOf))].reduce((total, { executed }) => total + executed, 0);
    const failures = sightingsIn(alike);
    const tries = await laneOf(finding)
      .triage.triesToShow(finding, cases / failures)
      .catch((error) => (signal?.aborted ? undefined : Promise.reject(error)));
    const intermittent = { failures, cases: Math.max(cases, failures), ...(tries && { tries }) };
    settled.set(finding, { ...finding, status: 'new', needsHistory: true, sightings: undefined, intermittent });
  }
  return findings.map((finding) => settled.get(finding) ?? finding);
}
