import { chmodSync, existsSync, mkdtempSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { basename, join, relative } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { lock } from '../../support/lock.ts';
import { MachineError } from '../../support/machine-error.ts';
import { messageOf } from '../../support/user-error.ts';
import { makeFolder } from '../../support/write-file.ts';
import type { ObtainOptions } from '../common/supply.ts';
import { CHOOSE_ANOTHER_CACHE, cacheFolder } from './location.ts';
import { findEntry, MANIFEST_FILE, type Manifest, type Producer } from './manifest.ts';

const STORAGE_FAULTS = ['EACCES', 'EPERM', 'EROFS', 'ENOSPC', 'EDQUOT', 'ENOTDIR', 'EEXIST'];

/** Produces an entry under its lock, unless another process has done so by the time the lock is ours. */
export async function fillEntry(name: string, options: ObtainOptions, produce: Producer): Promise<string> {
  const home = join(cacheFolder(), name);
  const lockLost = new AbortController();
  const signal = options.signal ? AbortSignal.any([options.signal, lockLost.signal]) : lockLost.signal;
  try {
    makeFolder(home);
    const onWait = () => options.onProgress?.('Waiting for another scotch-check that is setting up the same target');
    const unlock = await lock(realpathSync(home), {
      signal: options.signal,
      onWait,
      onLost: (error) => lockLost.abort(error),
    });
    try {
      return findEntry(name) ?? (await produceIn(home, { ...options, signal }, produce));
    } finally {
      if (!lockLost.signal.aborted) await unlock();
    }
  } catch (error) {
    options.signal?.throwIfAborted();
    // We were suspended for long enough that another process took over: queue behind it.
    if (lockLost.signal.aborted) return fillEntry(name, options, produce);
    // The system gives ENOENT for a folder that it will not make, as under /proc.
    if (!STORAGE_FAULTS.includes(codeOf(error)) && (codeOf(error) !== 'ENOENT' || existsSync(home))) throw error;
    throw new MachineError(`Cannot write to the cache ${cacheFolder()}: ${messageOf(error)}`, CHOOSE_ANOTHER_CACHE);
  }
}

async function produceIn(home: string, options: ObtainOptions & { signal: AbortSignal }, produce: Producer) {
  const { signal, onProgress = () => {} } = options;
  // Under the lock, whatever is here is a broken entry or the remains of a killed process.
  await Promise.all(readdirSync(home).map((leftover) => remove(join(home, leftover))));
  const output = mkdtempSync(join(home, 'files-'));
  const scratch = mkdtempSync(join(home, 'scratch-'));
  try {
    const files = await produce({ output, scratch, signal, onProgress });
    signal.throwIfAborted();
    // A cache filled by one user, as in a container image, can be read by another.
    chmodSync(output, statSync(home).mode);
    const sizes = Object.fromEntries(files.map((file) => [relative(output, file), statSync(file).size]));
    const manifest: Manifest = { format: 1, folder: basename(output), sizes };
    await writeFileAtomic(join(home, MANIFEST_FILE), JSON.stringify(manifest));
    return output;
  } catch (error) {
    await remove(output);
    throw error;
  } finally {
    await remove(scratch);
  }
}

function remove(path: string): Promise<void> {
  return rm(path, { recursive: true, force: true, maxRetries: 5 });
}

function codeOf(error: unknown): string {
  return (error as NodeJS.ErrnoException | undefined)?.code ?? '';
}
