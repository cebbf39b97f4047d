import { setTimeout as sleep } from 'node:timers/promises';
import lockfile from 'proper-lockfile';

/** Waits for the lock on a path, and gives the function that frees it. The lock of a killed process goes stale. */
export async function lock(
  path: string,
  { signal, onWait, onLost }: { signal?: AbortSignal; onWait(): void; onLost(error: Error): void },
): Promise<() => Promise<void>> {
  for (let attempt = 0; ; attempt++) {
    try {
      return await lockfile.lock(path, { realpath: false, stale: 5000, update: 1000, onCompromised: onLost });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ELOCKED') throw error;
    }
    if (attempt === 0) onWait();
    await sleep(100, undefined, { signal });
  }
}
