import { limitOf, MIB, memoryUse, tooLittleMemory } from '../../../support/limits.ts';
import { isSanitized, libc } from './libc.ts';

const RLIMIT_DATA = 2;

/** With less than this, even a small case could fail for want of memory. */
const LEAST_MEMORY = 256 * MIB;

const setrlimit = libc.func('int setrlimit(int, void *)');
const getrlimit = libc.func('int getrlimit(int, void *)');

/** Made beforehand, since there may be no memory left when it is needed. */
const withReserve = new BigUint64Array(2);
/** The use of memory at which half of the allowance is gone. */
let halfway: number | undefined;
let isReserveOpen = false;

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
  getrlimit(RLIMIT_DATA, withReserve);
  const limits = withReserve.slice();
  limits[0] = BigInt(Math.min(data + bytes, limitOf('-d')));
  withReserve[0] = BigInt(Math.min(data + bytes + LEAST_MEMORY, limitOf('-d')));
  setrlimit(RLIMIT_DATA, limits);
  halfway = data + bytes / 2;
  isReserveOpen = false;
  return left;
}

/** To be called as soon as a routine has failed. It may have kept the whole allowance, and left Node nothing to report with. */
export function openReserve(): void {
  if (halfway === undefined || isReserveOpen) return;
  setrlimit(RLIMIT_DATA, withReserve);
  isReserveOpen = true;
}

/** Whether a routine that failed has kept most of the allowance. */
export function isAllowanceKept(): boolean {
  return isReserveOpen && memoryUse().data > halfway!;
}
