import type { Signature } from '../property/judge.ts';

/** One failure that no fresh worker confirmed, and how often it came. */
export interface Sighted extends Signature {
  readonly sightings?: number | undefined;
}

/** A busy machine can fake these two, so they have to come often. */
const MEASURED = ['hang', 'leak'];

/** Whether a wrong answer or a crash of its routine came more than once. A race may show as one, then as the other. */
export function recurs(one: Sighted, all: readonly Sighted[]): boolean {
  const alike = all.filter(({ routine, symptom }) => routine === one.routine && !MEASURED.includes(symptom));
  return !MEASURED.includes(one.symptom) && sightingsIn(alike) > 1;
}

export function sightingsIn(all: readonly Pick<Sighted, 'sightings'>[]): number {
  return all.reduce((total, { sightings = 1 }) => total + sightings, 0);
}
