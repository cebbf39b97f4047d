import { readFileSync } from 'node:fs';
import { limitOf } from './limits.ts';
import { MachineError, ranOutOf } from './machine-error.ts';

/** No fault of a library raises these. */
const SENT_BY_OTHERS = ['SIGKILL', 'SIGTERM', 'SIGHUP', 'SIGINT', 'SIGQUIT'];

/** The kernel's count of processes that it has killed for want of memory. */
const memoryKillsAtStart = memoryKills();

/** The limit of this machine that ended a process with this signal, if one did. */
export function limitBehind(signal: string | undefined, who: string): MachineError | undefined {
  if (signal === 'SIGXFSZ') return ranOutOf('EFBIG', `${who} was killed by ${signal}.`);
  if (signal === 'SIGKILL' && memoryKills() > memoryKillsAtStart)
    return ranOutOf('ENOMEM', `${who} was killed by the kernel.`);
  if (signal !== 'SIGXCPU' && !(signal === 'SIGKILL' && Number.isFinite(limitOf('-t')))) return undefined;
  return new MachineError(
    `scotch-check ran out of processor time: ${who} was killed by ${signal}.`,
    'Raise the limit (ulimit -t).',
  );
}

export function killedFromOutside(signal: string | undefined, who: string): MachineError | undefined {
  if (!signal || !SENT_BY_OTHERS.includes(signal)) return undefined;
  return new MachineError(
    `Something ended ${who}: it was killed from outside, by ${signal}.`,
    'See whether a job scheduler, a memory limit or another user ended it, and run again.',
  );
}

function memoryKills(): number {
  try {
    return Number(/^oom_kill (\d+)/m.exec(readFileSync('/proc/vmstat', 'latin1'))?.[1] ?? 0);
  } catch {
    // Some containers hide the file.
    return 0;
  }
}
