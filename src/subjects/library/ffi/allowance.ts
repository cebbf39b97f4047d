import { limitOf, MIB, memoryUse, tooLittleMemory } from '../../../support/limits.ts';
import { hasRoomFor, isSanitized, libc } from './libc.ts';

const RLIMIT_DATA = 2;

/** With less than this, even a small case could fail for want of memory. */
const LEAST_MEMORY = 256 * MIB;

const setrlimit = libc.func('int setrlimit(int, void *)');
const getrlimit = libc.func('int getrlimit(int, void *)');

/** Made beforehand, since there may be no memory left when it is needed. */
const withReserve = new BigUint64Array(2);
/** Half of the allowance, in bytes. */
let half: number | undefined;
let isKept = false;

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
  // The first time that koffi is given a small array, V8 allocates room for it.
  getrlimit(RLIMIT_DATA, withReserve);
  const usual = withReserve.slice();
  usual[0] = BigInt(Math.min(data + bytes, limitOf('-d')));
  withReserve[0] = BigInt(Math.min(data + bytes + LEAST_MEMORY, limitOf('-d')));
  setrlimit(RLIMIT_DATA, usual);
  half = Math.floor(Math.min(bytes, left) / 2);
  isKept = false;
  return left;
}

/** To be called as soon as a routine has failed. If it has kept the allowance, Node needs more to report that. */
export function openReserveIfKept(): void {
  // Reading /proc would reuse the blocks that the routine has freed, and so hide a second free of them.
  if (half === undefined || isKept || hasRoomFor(half)) return;
  setrlimit(RLIMIT_DATA, withReserve);
  isKept = true;
}

/** Whether a routine that failed has kept most of the allowance. */
export function isAllowanceKept(): boolean {
  return isKept;
}
