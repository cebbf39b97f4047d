import type { Subject } from '../subjects/common/subject.ts';
import { type Attempt, type Trial, tryIn } from './trial.ts';

/** A realloc that cannot fail gives no trial either, so only this many in a row show that the call has ended. */
const DECLINED_AT_END = 4;

/**
 * Any change to Scotch can shift the numbers of its allocations, so one case that passes on another build proves nothing.
 * This runs the whole sweep of a case, up to the first trial that is wanted. Undefined for a case of no sweep.
 */
export async function findRenumbered(
  subject: Subject,
  attempt: Attempt,
  isWanted: (trial: Trial) => boolean,
): Promise<Trial | undefined> {
  const { sweeps } = attempt.property;
  if (!sweeps) return undefined;
  const last = Math.max(...sweeps.round.map(({ cases }) => cases));
  const session = subject.open();
  try {
    for (let count = 1, declined = 0; count <= last && declined < DECLINED_AT_END; count++) {
      const trial = await tryIn(session, { ...attempt, inputs: { ...attempt.inputs, [sweeps.counter]: count } });
      declined = trial.observation.kind === 'unsupported' ? declined + 1 : 0;
      if (isWanted(trial)) return trial;
    }
    return undefined;
  } finally {
    session.close();
  }
}
