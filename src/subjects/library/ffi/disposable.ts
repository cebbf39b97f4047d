import { limitOf, MIB, memoryUse, tooLittleMemory } from '../../../support/limits.ts';
import { isSanitized, libc } from './libc.ts';

const PR_SET_PDEATHSIG = 1;
const PR_SET_DUMPABLE = 4;
const SIGKILL = 9;
const RLIMIT_DATA = 2;
const RLIMIT_CORE = 4;

/** With less than this, even a small case could fail for want of memory. */
const LEAST_MEMORY = 256 * MIB;

const prctl = libc.func('int prctl(int, long, long, long, long)');
const setrlimit = libc.func('int setrlimit(int, void *)');
const getrlimit = libc.func('int getrlimit(int, void *)');
const getpid = libc.func('int getpid()');
const onExit = libc.func('int on_exit(void *, void *)');
const atExit = libc.func('int __cxa_atexit(void *, void *, void *)');

export const exitAtOnce: (status: number) => void = libc.func('void _exit(int)');

/** Makes this process safe to lose: it leaves no core file, and cannot outlive its parent. Gives its id. */
export function makeDisposable(): number {
  prctl(PR_SET_PDEATHSIG, SIGKILL, 0, 0, 0);
  prctl(PR_SET_DUMPABLE, 0, 0, 0, 0);
  setrlimit(RLIMIT_CORE, new BigUint64Array([0n, 0n]));
  // If the library calls exit, Node's own exit handlers would crash or hang. These two run first, the last one first.
  onExit(libc.symbol('_exit'), null);
  atExit(libc.symbol('fflush'), null, null);
  return getpid();
}

/** The files in /proc of a process that is not dumpable belong to root, so it cannot open its own for writing. */
export function whileDumpable<Result>(work: () => Result): Result {
  prctl(PR_SET_DUMPABLE, 1, 0, 0, 0);
  try {
    return work();
  } finally {
    prctl(PR_SET_DUMPABLE, 0, 0, 0, 0);
  }
}

/**
 * Limits this process to `bytes` more than it uses now. Some versions of Node start with 575 MB.
 * Poisoning touches every byte of an allocation, so a garbage size would take seconds, or exhaust the machine.
 * Returns how much memory the machine's own limits leave.
 */
export function allowMemory(bytes: number): number {
  // AddressSanitizer has reserved terabytes, which count against any limit.
  if (isSanitized) return Number.POSITIVE_INFINITY;
  const { data, left } = memoryUse();
  if (left < LEAST_MEMORY) throw tooLittleMemory('A worker', LEAST_MEMORY, left);
  const limits = new BigUint64Array(2);
  getrlimit(RLIMIT_DATA, limits);
  limits[0] = BigInt(Math.min(data + bytes, limitOf('-d')));
  setrlimit(RLIMIT_DATA, limits);
  return left;
}
