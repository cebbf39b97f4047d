import type { Bearing, Explanation } from '../engine/replay/recheck.ts';
import type { DefectRecord } from '../store/schema.ts';

const BEARING_WORDS: Record<Bearing, string> = {
  same: 'fails because of',
  beside: 'no longer shows its own failure, but fails because of',
  hidden: 'cannot be judged, since it first meets',
};

export function fixText({ releases: { fixedIn } }: DefectRecord): string {
  return fixedIn ? `fixed in ${fixedIn}` : 'not fixed in any release';
}

/** Such as `the known defect color-same-round (fixed in 7.0.11)`. */
export function defectsText(records: readonly DefectRecord[]): string {
  const names = records.map((record) => `${record.name} (${fixText(record)})`);
  return `the known defect${names.length > 1 ? 's' : ''} ${names.join(' and ')}`;
}

/** It goes on from the name of a case. */
export function explanationText({ bearing, by, evidence: [{ failure }] }: Explanation): string {
  if (by.length === 0) return `fails in a way that no known defect accounts for: ${failure.observed}`;
  return `${BEARING_WORDS[bearing]} ${defectsText(by)}`;
}
