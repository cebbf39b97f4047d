import { readdirSync, readFileSync } from 'node:fs';
import type { Usage } from '../../model/observation.ts';
import { orElse } from '../../support/machine-error.ts';
import { pin } from '../library/ffi/affinity.ts';

/** In /proc/PID/stat, counted from the field after the name. */
const PROCESSOR_FIELD = 36;

/** Starts to count an adapter's processor time. The protocol has no field for it, so it covers the whole case. */
export function startMeter(pid: number, processor: number | undefined): () => Usage | undefined {
  const unpin = processor === undefined ? undefined : pin(pid, processor);
  const before = secondsOf(pid);
  return () => {
    const seconds = secondsOf(pid) - before;
    const stat = orElse(() => readFileSync(`/proc/${pid}/stat`, 'latin1'), undefined);
    unpin?.();
    const last = stat?.slice(stat.lastIndexOf(')') + 2).split(' ')[PROCESSOR_FIELD];
    return seconds > 0 ? { seconds, processor: Number(last ?? 0) } : undefined;
  };
}

/** Of all its threads and descendants, since an adapter may be a script that starts the real one. */
function secondsOf(pid: number | string): number {
  const read = (file: string) => orElse(() => readFileSync(`/proc/${pid}/task/${file}`, 'latin1'), '');
  let seconds = 0;
  for (const thread of orElse(() => readdirSync(`/proc/${pid}/task`), [])) {
    seconds += Number(read(`${thread}/schedstat`).split(' ')[0]) / 1e9;
    for (const child of read(`${thread}/children`).match(/\d+/g) ?? []) seconds += secondsOf(child);
  }
  return seconds;
}
