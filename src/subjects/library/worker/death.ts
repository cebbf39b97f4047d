import { killedFromOutside, limitBehind } from '../../../support/killed.ts';
import { limitsInForce } from '../../../support/limits.ts';
import { MachineError, MORE_PROCESSES, ranOutOf, shortageIn } from '../../../support/machine-error.ts';
import type { Ending } from './worker-process.ts';

/** What V8 prints when it runs out of memory. */
const NODE_OUT_OF_MEMORY = /^(FATAL ERROR|#).*(out of memory|\bOOM\b)/i;
const NO_THREAD = /uv_thread_create|pthread_create|thread.*Resource temporarily unavailable/i;
const SHOWN_LINES = 4;

/** Why a worker died, if the machine is the cause. `printed` is its output. */
export function machineErrorOf(ending: Ending, printed: readonly string[]): MachineError | undefined {
  if ('error' in ending) return shortageIn(ending.error);
  if (printed.some((line) => NODE_OUT_OF_MEMORY.test(line)))
    return ranOutOf('ENOMEM', "a worker's own code could not get any more.");
  if (!('signal' in ending)) return undefined;
  return limitBehind(ending.signal, 'a worker') ?? killedFromOutside(ending.signal, 'a worker');
}

/** The error for a process that ended or hung before it had used the library. */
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
