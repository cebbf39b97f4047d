import type { Ending, Sighting } from './command.ts';
import type { Harm } from './harm.ts';

/** One command. With `only`, a run has the cases that a whole run has for those properties, so it cannot catch more. */
export interface Attempt {
  readonly command: 'run' | 'compare';
  readonly only?: string;
}

export interface Score {
  readonly caught?: Sighting & { readonly command: Attempt['command'] };
  readonly troubles: readonly string[];
}

export interface Testers {
  readonly onMutant: (attempt: Attempt, isEnough: (found: Sighting) => boolean) => Promise<Ending>;
  /** All the new findings of an attempt on the unmutated build. */
  readonly onOriginal: (attempt: Attempt) => Promise<readonly Sighting[]>;
}

/** The likeliest first. The order saves time, and cannot change whether a mutant is caught. */
function attemptsFor({ kind, family }: Harm): Attempt[] {
  const ofFamily: Attempt = { command: 'run', only: `${family}/*` };
  if (kind === 'worse') return [{ command: 'compare' }, { command: 'run' }];
  return [ofFamily, { command: 'compare' }, { command: 'run' }];
}

/** A mutant is caught by a new finding that the unmutated build does not give. */
export async function scoreOf(harm: Harm, { onMutant, onOriginal }: Testers): Promise<Score> {
  const troubles: string[] = [];
  const excused: Sighting[] = [];
  const isFresh = (found: Sighting) => !excused.some((other) => areAlike(found, other));
  for (const attempt of attemptsFor(harm)) {
    const { command } = attempt;
    for (let isOver = false; !isOver; ) {
      const { found, trouble } = await onMutant(attempt, isFresh);
      if (trouble) troubles.push(`${command}: ${trouble}`);
      // It may have been stopped for a finding that is about to be excused, and must then be run again.
      isOver = !found.some(isFresh);
      for (const one of found.filter(isFresh)) {
        excused.push(...(await onOriginal(command === 'run' ? { command, only: one.property } : attempt)));
        if (isFresh(one)) return { caught: { ...one, command }, troubles };
      }
    }
  }
  return { troubles };
}

function areAlike(one: Sighting, other: Sighting): boolean {
  return (['property', 'routine', 'clause', 'symptom'] as const).every((field) => one[field] === other[field]);
}
