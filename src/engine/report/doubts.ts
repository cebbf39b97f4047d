import { count } from '../../support/words.ts';
import type { Doubt } from '../triage/doubts.ts';

const MOST_NAMES = 3;

/** One note for all the failures that may or may not be known defects. */
export function notesOnDoubts(doubts: readonly Doubt[]): string[] {
  if (doubts.length === 0) return [];
  const names = [...new Set(doubts.flatMap(({ defects }) => defects))].sort();
  const shown = [...names.slice(0, MOST_NAMES), ...(names.length > MOST_NAMES ? ['others'] : [])].join(', ');
  return [
    `${count(doubts.length, 'rare failure')} came in cases where a known defect uses stray memory (${shown}), and may be its doing. A target with source can tell.`,
  ];
}
