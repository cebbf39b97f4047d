import { readdirSync, readFileSync } from 'node:fs';
import type { Usage } from '../../model/observation.ts';
import { orElse } from '../../support/machine-error.ts';

/** Starts to count an adapter's processor time. The protocol has no field for it, so it covers the whole case. */
export function startMeter(pid: number | undefined): () => Usage | undefined {
  const before = secondsOf(pid);
  return () => {
    const seconds = secondsOf(pid) - before;
    return seconds > 0 ? { seconds } : undefined;
  };
}

/** Of all its threads and descendants, since an adapter may be a script that starts the real one. */
function secondsOf(pid: number | string | undefined): number {
  const read = (file: string) => orElse(() => readFileSync(`/proc/${pid}/task/${file}`, 'latin1'), '');
  let seconds = 0;
  for (const thread of orElse(() => readdirSync(`/proc/${pid}/task`), [])) {
    seconds += Number(read(`${thread}/schedstat`).split(' ')[0]) / 1e9;
    for (const child of read(`${thread}/children`).match(/\d+/g) ?? []) seconds += secondsOf(child);
  }
  return seconds;
}
