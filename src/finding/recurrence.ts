import { type Signature, signatureOf } from '../property/judge.ts';

/** One failure that no fresh worker confirmed, and how often it came. */
export interface Sighted extends Signature {
  readonly sightings?: number | undefined;
}

/** A busy machine can fake these two, so they have to come often. */
const MEASURED = ['hang', 'leak'];
const SPOIL_MEMORY = ['crash', 'overrun'];

/**
 * Whether wrong answers or crashes of its routine came more than once: a race may show as one, then as the other.
 * Beside a `confirmed` finding that may well be their cause, they would only be that defect once more.
 */
export function recurs(one: Sighted, all: readonly Sighted[], confirmed: readonly Signature[]): boolean {
  const alike = all.filter(({ routine, symptom }) => routine === one.routine && !MEASURED.includes(symptom));
  const mayCause = (cause: Signature) =>
    signatureOf(cause) === signatureOf(one) ||
    (SPOIL_MEMORY.includes(cause.symptom) && (cause.routine === one.routine || SPOIL_MEMORY.includes(one.symptom)));
  return !MEASURED.includes(one.symptom) && sightingsIn(alike) > 1 && !confirmed.some(mayCause);
}

export function sightingsIn(all: readonly Pick<Sighted, 'sightings'>[]): number {
  return all.reduce((total, { sightings = 1 }) => total + sightings, 0);
}
