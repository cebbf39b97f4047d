import { type Dirent, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { orElse } from '../../support/machine-error.ts';
import type { ObtainOptions } from '../supply.ts';
import { cacheFolder } from './location.ts';

/** Where a producer works. */
export interface Workspace {
  /** Becomes the entry. It is never renamed, because a conda prefix holds its own absolute path. */
  readonly output: string;
  /** Removed afterwards, whatever happens. */
  readonly scratch: string;
  readonly signal: AbortSignal;
  readonly onProgress: (step: string) => void;
}

/** Fills `output`, and gives the absolute paths of the files without which the entry is broken. */
export type Producer = (workspace: Workspace) => Promise<readonly string[]>;

/** Written last and atomically: an entry exists only once its manifest does. */
export interface Manifest {
  readonly format: 1;
  readonly folder: string;
  readonly sizes: Readonly<Record<string, number>>;
}

export const MANIFEST_FILE = 'ready.json';

/** The folder of a cache entry, produced first if need be. The signal is not consulted on a hit. */
export async function cached(name: string, options: ObtainOptions, produce: Producer): Promise<string> {
  const ready = findEntry(name);
  if (ready) return ready;
  options.signal?.throwIfAborted();
  const { fillEntry } = await import('./fill.ts');
  return fillEntry(name, options, produce);
}

/** An entry that is absent, damaged or partly deleted is not found, and so is produced again. */
export function findEntry(name: string): string | undefined {
  return orElse(() => {
    const manifest: Manifest = JSON.parse(readFileSync(join(cacheFolder(), name, MANIFEST_FILE), 'utf8'));
    const folder = join(cacheFolder(), name, manifest.folder);
    const whole = Object.entries(manifest.sizes).every(([file, size]) => statSync(join(folder, file)).size === size);
    return manifest.format === 1 && whole ? folder : undefined;
  }, undefined);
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
