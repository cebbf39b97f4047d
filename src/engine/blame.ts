import type { Evidence } from '../model/finding.ts';
import { differenceFrom } from '../property/same-as-library.ts';
import type { Hello } from '../subjects/binding/protocol.ts';
import type { Attribution, Subject } from '../subjects/subject.ts';
import { type Trial, tryFresh } from './trial.ts';

/** A binding that cannot seed Scotch may have met any of its random streams. */
const SEEDS = 20;
/** A library that spoils memory, never returns or gives up accounts for whatever its binding then shows. */
const GRAVE = ['crash', 'hang', 'overrun', 'error'];

export interface Parties {
  readonly binding: Subject;
  /** The very library that the binding loaded. */
  readonly direct: Subject;
  readonly hello: Hello;
  readonly timeout: number;
}

/** Whose fault a failure is, going by the same case called directly. */
export async function blame({ property, inputs, failure }: Evidence, parties: Parties): Promise<Attribution> {
  const { binding, direct, hello, timeout } = parties;
  const tryOn = (subject: Subject, step: number) => {
    const seeded = step === 0 ? inputs : { ...inputs, seed: 1000 * step };
    return tryFresh(subject, { property, inputs: seeded, target: 0, hangSeconds: timeout });
  };
  if (failure.clause === 'same-as-library') return blameDifference(await tryOn(direct, 0), await tryOn(direct, 0));
  const isSeeded = hello.routines.includes('randomSeed');
  const isSame = (other: Evidence) => other.failure.clause === failure.clause;
  let otherClause: string | undefined;
  for (let step = 0; step < SEEDS; step++) {
    const { observation, evidence } = await tryOn(direct, step);
    if (observation.kind === 'unsupported') return unknown(`the case cannot run directly: ${observation.reason}`);
    const cause = evidence.find(isSame) ?? evidence.find((other) => GRAVE.includes(other.failure.symptom));
    if (cause && (step === 0 || !isSeeded))
      return {
        blame: 'library',
        blameReason: `called directly, it breaks ${cause.failure.clause}${isSame(cause) ? ' too' : ''}`,
      };
    otherClause ??= evidence[0]?.failure.clause;
    // One wrong answer may or may not lead to another. A seed on which the library is right settles it.
    if (isSeeded && evidence.length === 0 && (step === 0 || (await tryOn(binding, step)).evidence.some(isSame)))
      return { blame: 'binding', blameReason: 'called directly, the library keeps this promise' };
  }
  if (isSeeded) return unknown(`called directly, the library breaks ${otherClause}, which may or may not be the cause`);
  return { blame: 'binding', blameReason: `called directly, the library keeps this promise, on ${SEEDS} seeds` };
}

function blameDifference({ observation: one }: Trial, { observation: other }: Trial): Attribution {
  if (one.kind !== 'returned' || other.kind !== 'returned' || differenceFrom(one, other))
    return unknown('two direct calls with the same seed do not agree either');
  return { blame: 'binding', blameReason: 'called directly, with the same seed, the library gives another result' };
}

function unknown(blameReason: string): Attribution {
  return { blame: 'unknown', blameReason };
}
