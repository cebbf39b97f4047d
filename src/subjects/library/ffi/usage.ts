import { openSync, readFileSync, writeSync } from 'node:fs';
import type { Usage } from '../../../model/observation.ts';
import { currentProcessor, pin } from './affinity.ts';
import { whileDumpable } from './disposable.ts';
import { addressOf, isSanitized, libc } from './libc.ts';

const RESET_PEAK = '5';
/** Elapsed time over processor time. */
const MOST_DELAY = 1.15;

const trimHeap = addressOf(libc, 'malloc_trim') && !isSanitized ? libc.func('int malloc_trim(size_t)') : undefined;

/** Null where the kernel does not offer it. Only a worker opens it, so it is never that of a fork server. */
let peakControl: number | null | undefined;

/** Runs a native call, and notes its processor time in all threads, and by how much it raised the resident memory. */
export function withUsage<Result>(usages: Usage[], processor: number | undefined, native: () => Result): Result {
  const unpin = processor === undefined ? undefined : pin(0, processor);
  const resident = resetPeak() ? statusBytes('VmRSS') : undefined;
  const started = performance.now();
  const before = process.cpuUsage();
  const result = native();
  const { user, system } = process.cpuUsage(before);
  const seconds = (user + system) / 1e6;
  const wasDelayed = (performance.now() - started) / 1000 > MOST_DELAY * seconds;
  const bytes = resident && Math.max(0, statusBytes('VmHWM') - resident);
  usages.push({ seconds, bytes, wasDelayed, processor: currentProcessor() });
  unpin?.();
  return result;
}

function resetPeak(): boolean {
  if (!trimHeap || peakControl === null) return false;
  try {
    peakControl ??= whileDumpable(() => openSync('/proc/self/clear_refs', 'w'));
    // Free heap that is still resident would be used again without a trace.
    trimHeap(0);
    writeSync(peakControl, RESET_PEAK);
    return true;
  } catch {
    peakControl = null;
    return false;
  }
}

function statusBytes(field: string): number {
  return 1024 * Number(new RegExp(`^${field}:\\s*(\\d+)`, 'm').exec(readFileSync('/proc/self/status', 'latin1'))?.[1]);
}
