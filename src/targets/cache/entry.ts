import { type Dirent, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { orElse } from '../../support/machine-error.ts';
import type { ObtainOptions } from '../common/supply.ts';
import { findEntry, type Producer } from './manifest.ts';

/** The folder of a cache entry, produced first if need be. The signal is not consulted on a hit. */
export async function cached(name: string, options: ObtainOptions, produce: Producer): Promise<string> {
  const ready = findEntry(name);
  if (ready) return ready;
  options.signal?.throwIfAborted();
  const { fillEntry } = await import('./fill.ts');
  return fillEntry(name, options, produce);
}

/** The files below `folder`, and the links there that lead to files. `skips` leaves out files and whole folders. */
export function filesBelow(folder: string, skips?: (entry: Dirent, path: string) => boolean): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (skips?.(entry, path)) return [];
    if (entry.isDirectory()) return filesBelow(path, skips);
    return orElse(() => statSync(path).isFile(), false) ? [path] : [];
  });
}
