import { killedFromOutside, limitBehind } from '../../../support/killed.ts';
import { limitsInForce } from '../../../support/limits.ts';
import { MachineError, MORE_PROCESSES, ranOutOf, shortageIn } from '../../../support/machine-error.ts';
import type { Gone } from './worker-process.ts';

/** V8's last words. */
const NODE_OUT_OF_MEMORY = /^(FATAL ERROR|#).*(out of memory|\bOOM\b)/i;
const NO_THREAD = /uv_thread_create|pthread_create|thread.*Resource temporarily unavailable/i;
const SHOWN_LINES = 4;

/** Why a worker died, if the machine is the cause. `printed` is its output. */
export function machineBehind(gone: Gone, printed: readonly string[]): MachineError | undefined {
  if ('error' in gone) return shortageIn(gone.error);
  if (printed.some((line) => NODE_OUT_OF_MEMORY.test(line)))
    return ranOutOf('ENOMEM', "a worker's own code could not get any more.");
  if (!('signal' in gone)) return undefined;
  return limitBehind(gone.signal, 'a worker') ?? killedFromOutside(gone.signal, 'a worker');
}

/** For a process that ended or stood still before it had touched the library. */
export function startFailure(how: string, printed: readonly string[]): MachineError {
  if (printed.some((line) => NO_THREAD.test(line)))
    return new MachineError(
      `scotch-check ran out of processes or threads: a worker could not start its own (${limitsInForce()}).`,
      MORE_PROCESSES,
    );
  const words = printed.filter((line) => !/^\s*(at |\d+: )|stack trace/.test(line)).slice(0, SHOWN_LINES);
  return (
    shortageIn(new Error(words.join(' '))) ??
    new MachineError(
      [`A worker could not start: ${how}. The limits in force are ${limitsInForce()}.`, ...words].join('\n  '),
      'Raise the limit on processes (ulimit -u) or on memory (ulimit -v), lower --jobs, or check NODE_OPTIONS.',
    )
  );
}
