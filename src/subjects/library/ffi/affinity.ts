import { libc } from './libc.ts';

const MOST_PROCESSORS = 1024;

const getAffinity = libc.func('int sched_getaffinity(int, size_t, void *)');
const setAffinity = libc.func('int sched_setaffinity(int, size_t, void *)');

export const currentProcessor: () => number = libc.func('int sched_getcpu()');

/** Keeps a process, or with 0 this thread, on one processor if the system allows. Gives a way to undo that. */
export function pin(pid: number, processor: number): () => void {
  const [before, only] = [new Uint8Array(MOST_PROCESSORS / 8), new Uint8Array(MOST_PROCESSORS / 8)];
  only[processor >> 3] = 1 << (processor & 7);
  const isPinned = getAffinity(pid, before.length, before) === 0 && setAffinity(pid, only.length, only) === 0;
  return () => isPinned && setAffinity(pid, before.length, before);
}
