import { libc } from './libc.ts';

const PR_SET_PDEATHSIG = 1;
const PR_SET_DUMPABLE = 4;
const SIGKILL = 9;
const RLIMIT_CORE = 4;

const prctl = libc.func('int prctl(int, long, long, long, long)');
const setrlimit = libc.func('int setrlimit(int, void *)');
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
