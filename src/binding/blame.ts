import type { Evidence } from '../finding/finding.ts';
import { tryFresh } from '../run/trial.ts';
import type { Attribution, Subject } from '../subject/subject.ts';
import type { Hello } from './protocol.ts';

/** A binding that cannot seed Scotch may have met any of its random streams. */
const SEEDS_WITHOUT_SEEDING = 20;

/** Whose fault a failure is, going by the same case on the very library that the binding loaded. */
export async function blame(
  { property, inputs, failure }: Evidence,
  direct: Subject,
  hello: Hello,
  timeout: number,
): Promise<Attribution> {
  if (failure.clause === 'same-as-library')
    return { blame: 'binding', blameReason: 'called directly, with the same seed, the library gives another result' };
  const seeds = hello.routines.includes('randomSeed') ? 1 : SEEDS_WITHOUT_SEEDING;
  for (let step = 0; step < seeds; step++) {
    const seeded = step === 0 ? inputs : { ...inputs, seed: 1000 * step };
    const { observation, evidence } = await tryFresh(direct, {
      property,
      inputs: seeded,
      target: 0,
      hangSeconds: timeout,
    });
    if (observation.kind === 'unsupported')
      return { blame: 'unknown', blameReason: `the case cannot run directly: ${observation.reason}` };
    // Spoilt memory shows differently in each process, but one wrong answer does not account for another.
    const isAlike = ({ failure: other }: Evidence) =>
      other.clause === failure.clause ||
      [other, failure].some(({ symptom }) => ['crash', 'hang', 'overrun'].includes(symptom));
    const alike = evidence.find(isAlike);
    if (alike) return { blame: 'library', blameReason: `called directly, it breaks ${alike.failure.clause} too` };
  }
  return {
    blame: 'binding',
    blameReason: `called directly, the library keeps this promise${seeds > 1 ? `, on ${seeds} seeds` : ''}`,
  };
}
