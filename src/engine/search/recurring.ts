import type { Finding } from '../../model/finding.ts';
import { asIntermittent, mayBeOneRace, rateOf, recurs } from '../cause/recurrence.ts';
import type { Lane } from './property-search.ts';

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
    const alike = believed.filter(({ main }) => mayBeOneRace(main.failure, finding.main.failure));
    const rate = rateOf(alike, [...new Set(alike.map(laneOf))]);
    const tries = await laneOf(finding)
      .triage.triesToShow(finding, rate.cases / rate.failures)
      .catch((error) => (signal?.aborted ? undefined : Promise.reject(error)));
    settled.set(finding, asIntermittent(finding, { ...rate, ...(tries && { tries }) }));
  }
  return findings.map((finding) => settled.get(finding) ?? finding);
}
