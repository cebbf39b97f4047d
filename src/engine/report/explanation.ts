import { type Bearing, defectsText } from '../../model/defect.ts';
import type { Explanation } from '../replay/recheck.ts';

const BEARING_WORDS: Record<Bearing, string> = {
  same: 'fails because of',
  beside: 'no longer shows its own failure, but fails because of',
  hidden: 'cannot be judged, since it first meets',
};

/** Words that follow the name of a case. */
export function explanationText({ bearing, by, evidence: [{ failure }] }: Explanation): string {
  if (by.length === 0) return `fails in a way that no known defect accounts for: ${failure.observed}`;
  return `${BEARING_WORDS[bearing]} ${defectsText(by)}`;
}
