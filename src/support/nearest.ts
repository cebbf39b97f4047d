import { closestMatch } from 'leven';

/** The known word that `word` is most likely a misspelling of, if one is within `maxDistance` edits of it. */
export function nearestTo(word: string, known: readonly string[], maxDistance: number): string | undefined {
  const candidates = known.map(normalised);
  const match = closestMatch(normalised(word), candidates, { maxDistance });
  return known.find((_, at) => candidates[at] === match);
}

function normalised(word: string): string {
  return word.toLowerCase().replace(/[^a-z\d]/g, '');
}
