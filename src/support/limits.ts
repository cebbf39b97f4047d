import { readFileSync } from 'node:fs';
import { MachineError, MORE_MEMORY } from './machine-error.ts';

export const MIB = 1024 ** 2;

/** By the option of `ulimit` that sets it: its row in /proc/self/limits, and how many of that row's units make one. */
const LIMITS = {
  '-u': ['processes', 1],
  '-n': ['open files', 1],
  '-v': ['address space', 1024],
  '-d': ['data size', 1024],
  '-f': ['file size', 1024],
  '-t': ['cpu time', 1],
} as const;

/** Read once, since a worker later sets a data limit of its own. */
let table: string | undefined;

/** The limit that this process started with, in bytes, in seconds or as a count. */
export function limitOf(option: keyof typeof LIMITS): number {
  table ??= readFileSync('/proc/self/limits', 'latin1');
  return Number(new RegExp(`^Max ${LIMITS[option][0]} +(\\d+)`, 'm').exec(table)?.[1] ?? Number.POSITIVE_INFINITY);
}

/** Such as `ulimit -u 12, ulimit -n 1024`. */
export function limitsInForce(): string {
  return (Object.keys(LIMITS) as (keyof typeof LIMITS)[])
    .filter((option) => Number.isFinite(limitOf(option)))
    .map((option) => `ulimit ${option} ${limitOf(option) / LIMITS[option][1]}`)
    .join(', ');
}

export interface MemoryUse {
  /** What counts against the data limit now. */
  readonly data: number;
  /** What the limits still allow. */
  readonly left: number;
}

export function memoryUse(): MemoryUse {
  const status = readFileSync('/proc/self/status', 'latin1');
  const data = 1024 * Number(/^VmData:\s*(\d+)/m.exec(status)![1]);
  const mapped = 1024 * Number(/^VmSize:\s*(\d+)/m.exec(status)![1]);
  return { data, left: Math.min(limitOf('-d') - data, limitOf('-v') - mapped) };
}

export function tooLittleMemory(what: string, needed: number, left: number, fix = MORE_MEMORY): MachineError {
  const wanted = Math.ceil(needed / MIB);
  const have = Math.max(0, Math.floor(left / MIB));
  return new MachineError(`${what} may need ${wanted} MiB of memory, and the limits leave ${have} MiB.`, fix);
}
