import { readFileSync } from 'node:fs';
import { constants } from 'node:os';
import koffi from 'koffi';
import { libc, systemError } from './libc.ts';

export type ProcessEnd = { readonly status: number } | { readonly signal: string };

const MADV_DOFORK = 11;
const P_PID = 1;
const EXITED_BUT_NOT_REAPED = 0x4 | 0x1000000;
const CLD_EXITED = 1;
const EINTR = 4;
const TOP_OF_MEMORY = 2 ** 52;

const madvise = libc.func('int madvise(uintptr_t, size_t, int)');
const forkProcess = libc.func('int fork()');
const waitid = libc.func('int waitid(int, int, void *, int)');
const waitpid = libc.func('int waitpid(int, void *, int)');

let stretches: number[] | undefined;

/**
 * Copies this process, and gives the copy's id, or 0 in the copy. The copy has one thread, so V8 must run with
 * `--single-threaded`, and it shares the event loop's descriptors, so it must never return to that loop.
 */
export function fork(): number {
  stretches ??= stretchesOfMemory();
  // V8 asks the kernel to leave its heap out of copies. No page may be added between this loop and the fork.
  for (let at = stretches.length - 2; at >= 0; at -= 2) madvise(stretches[at], stretches[at + 1], MADV_DOFORK);
  const pid = forkProcess();
  if (pid < 0) throw systemError('cannot start a worker');
  return pid;
}

/** The child keeps its id until it is reaped, so that a late signal cannot hit another process. */
export function waitForEnd(pid: number): ProcessEnd {
  const information = new Int32Array(32);
  while (waitid(P_PID, pid, information, EXITED_BUT_NOT_REAPED) < 0 && koffi.errno() === EINTR);
  const code = information[2];
  const number = information[6]!;
  if (code === CLD_EXITED) return { status: number };
  return { signal: Object.entries(constants.signals).find(([, value]) => value === number)?.[0] ?? `signal ${number}` };
}

export function reap(pid: number): void {
  waitpid(pid, null, 0);
}

/** Starts and lengths that cover all memory but the kernel's own mappings, at which madvise would stop. */
function stretchesOfMemory(): number[] {
  const found: number[] = [];
  let from = 0;
  for (const line of readFileSync('/proc/self/maps', 'latin1').trim().split('\n')) {
    const [start, end] = line.split(/[- ]/, 2).map((address) => Number.parseInt(address, 16)) as [number, number];
    if (start >= TOP_OF_MEMORY || madvise(start, end - start, MADV_DOFORK) === 0) continue;
    found.push(from, start - from);
    from = end;
  }
  return [...found, from, TOP_OF_MEMORY - from];
}
