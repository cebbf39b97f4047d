import type { Check } from '../../model/diagnosis.ts';
import { cRoutineNames } from '../../model/routines/index.ts';
import type { Property } from '../../property/property.ts';
import { FEATURES, type Hello, helloSchema } from '../../subjects/binding/protocol.ts';
import { nearestTo } from '../../support/nearest.ts';

/** A run ignores unknown names in a hello, so a misspelt one reduces coverage without any warning. */
export function checkNames(hello: Hello, rawHello: object, properties: readonly Property[]): Check[] {
  const clauses = properties.flatMap((property) => property.clauses.map(([name]) => name));
  const problems = [
    ...misspelt('a key of the hello', Object.keys(rawHello), Object.keys(helloSchema.entries)),
    ...misspelt('a routine', [...hello.routines, ...hello.incomparable], cRoutineNames),
    ...misspelt('a feature', hello.features, FEATURES),
    ...misspelt('a clause', Object.keys(hello.unpromised), clauses),
  ];
  return problems.length > 0 ? problems : [{ name: 'names', status: 'ok', detail: 'all that it declares is known' }];
}

export function misspelt(what: string, given: readonly string[], known: readonly string[]): Check[] {
  return given
    .filter((word) => !known.includes(word))
    .map((word) => {
      const bare = word.replace(/^scotch_?/i, '');
      const nearest = nearestTo(bare, known, Math.floor(bare.length / 2));
      const fix = nearest ? `Did you mean "${nearest}"?` : 'See docs/adapters.md and "scotch-check list --routines".';
      return { name: 'names', status: 'problem', detail: `${JSON.stringify(word)} is not ${what}`, fix };
    });
}
