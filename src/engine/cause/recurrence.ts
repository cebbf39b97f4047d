import type { Signature } from '../../model/failure.ts';
import { CORRUPT_MEMORY } from '../../model/failure.ts';
import { areFormsOfOneRoutine } from '../../model/routines/variants.ts';
import { withoutDraw } from '../../property/seed-token.ts';
import type { Intermittence } from '../../store/schema.ts';

/** One failure that no fresh worker confirmed, and how often it came. */
export interface Sighted extends Signature {
  readonly sightings?: number | undefined;
}

/** A busy machine can fake these two, so they have to come often. */
const MEASURED = ['hang', 'leak'];

/**
 * Whether wrong answers or crashes like it came more than once.
 * Beside a `confirmed` finding that may well be their cause, they would only be that defect once more.
 */
export function recurs(one: Sighted, all: readonly Sighted[], confirmed: readonly Signature[]): boolean {
  const alike = all.filter((other) => mayBeOneRace(one, other) && !MEASURED.includes(other.symptom));
  const mayCause = (cause: Signature) =>
    (mayBeOneRace(cause, one) && cause.clause === one.clause) ||
    (CORRUPT_MEMORY.includes(cause.symptom) && (cause.routine === one.routine || CORRUPT_MEMORY.includes(one.symptom)));
  return !MEASURED.includes(one.symptom) && sightingsIn(alike) > 1 && !confirmed.some(mayCause);
}

/** A race may show in one routine as a wrong answer and then as a crash, or alike in routines that share code. */
export function mayBeOneRace(left: Signature, right: Signature): boolean {
  if (left.routine === right.routine || areFormsOfOneRoutine(left.routine, right.routine)) return true;
  return left.symptom === 'wrong' && right.symptom === 'wrong' && left.clause === right.clause;
}

/** The rate of failures that count together, over the searches that met them. */
export function rateOf(
  alike: readonly Pick<Sighted, 'sightings'>[],
  searches: readonly { executed: number }[],
): Intermittence {
  const failures = sightingsIn(alike);
  const cases = searches.reduce((total, { executed }) => total + executed, 0);
  return { failures, cases: Math.max(cases, failures) };
}

/** The new finding that an unconfirmed failure becomes when it recurs. */
export function asIntermittent<One extends { readonly seed: string }>(finding: One, intermittent: Intermittence) {
  const seed = withoutDraw(finding.seed);
  return { ...finding, seed, status: 'new', needsHistory: true, sightings: undefined, intermittent } as const;
}

export function sightingsIn(all: readonly Pick<Sighted, 'sightings'>[]): number {
  return all.reduce((total, { sightings = 1 }) => total + sightings, 0);
}
