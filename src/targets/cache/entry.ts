import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { rethrowShortage } from '../../support/machine-error.ts';
import type { ObtainOptions } from '../supply.ts';
import { cacheFolder } from './location.ts';

/** Where a producer works. */
export interface Workshop {
  /** Becomes the entry, and never moves: a conda prefix cannot. */
  readonly output: string;
  /** Removed afterwards, whatever happens. */
  readonly scratch: string;
  readonly signal: AbortSignal;
  readonly onProgress: (step: string) => void;
}

/** Fills `output`, and gives the absolute paths of the files without which the entry is broken. */
export type Producer = (workshop: Workshop) => Promise<readonly string[]>;

/** Written last and atomically: an entry exists only once its receipt does. */
export interface Receipt {
  readonly format: 1;
  readonly folder: string;
  readonly sizes: Readonly<Record<string, number>>;
}

export const RECEIPT = 'ready.json';

/** The folder of a cache entry, produced first if need be. The signal is not consulted on a hit. */
export async function cached(name: string, options: ObtainOptions, produce: Producer): Promise<string> {
  const ready = findEntry(name);
  if (ready) return ready;
  options.signal?.throwIfAborted();
  const { fillEntry } = await import('./fill.ts');
  return fillEntry(name, options, produce);
}

export function findEntry(name: string): string | undefined {
  try {
    const receipt: Receipt = JSON.parse(readFileSync(join(cacheFolder(), name, RECEIPT), 'utf8'));
    const folder = join(cacheFolder(), name, receipt.folder);
    const whole = Object.entries(receipt.sizes).every(([file, size]) => statSync(join(folder, file)).size === size);
    return receipt.format === 1 && whole ? folder : undefined;
  } catch (error) {
    rethrowShortage(error);
    // Absent, damaged and partly deleted entries are all mended in the same way.
    return undefined;
  }
}

/** The files below `folder`, and the links there that lead to files. */
export function filesBelow(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return filesBelow(path);
    return statSync(path, { throwIfNoEntry: false })?.isFile() ? [path] : [];
  });
}
