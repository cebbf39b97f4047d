import type { Check } from '../../model/diagnosis.ts';
import { routineNames } from '../../model/routines/index.ts';
import type { Property } from '../../property/property.ts';
import { FEATURES, type Hello, helloSchema } from '../../subjects/binding/protocol.ts';

/** A run ignores the words of a hello that it does not know, so a misspelt one quietly costs coverage. */
export function checkNames(hello: Hello, said: object, properties: readonly Property[]): Check[] {
  const clauses = properties.flatMap((property) => property.clauses.map(([name]) => name));
  const problems = [
    ...misspelt('a key of the hello', Object.keys(said), Object.keys(helloSchema.entries)),
    ...misspelt('a routine', [...hello.routines, ...hello.incomparable], routineNames),
    ...misspelt('a feature', hello.features, FEATURES),
    ...misspelt('a clause', Object.keys(hello.unpromised), clauses),
  ];
  return problems.length > 0 ? problems : [{ name: 'names', status: 'ok', detail: 'all that it declares is known' }];
}

export function misspelt(what: string, given: readonly string[], known: readonly string[]): Check[] {
  return given
    .filter((word) => !known.includes(word))
    .map((word) => {
      const nearest = nearestTo(word, known);
      const fix = nearest ? `Did you mean "${nearest}"?` : 'See docs/adapters.md and "scotch-check list --routines".';
      return { name: 'names', status: 'problem', detail: `${JSON.stringify(word)} is not ${what}`, fix };
    });
}

/** The word that shares the largest part of its letter pairs, if that is at least half. */
function nearestTo(word: string, known: readonly string[]): string | undefined {
  const own = pairsOf(word);
  const likeness = (other: string) => {
    const pairs = pairsOf(other);
    return (2 * [...pairs].filter((pair) => own.has(pair)).length) / (own.size + pairs.size);
  };
  return known.filter((other) => likeness(other) >= 0.5).sort((left, right) => likeness(right) - likeness(left))[0];
}

function pairsOf(word: string): Set<string> {
  const letters = word.toLowerCase().replace(/^scotch|[^a-z\d]/g, '');
  return new Set([...letters].map((_, at) => letters.slice(at, at + 2)));
}
