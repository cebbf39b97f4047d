import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { orElse } from '../../support/machine-error.ts';
import type { Workspace } from '../common/supply.ts';
import { cacheFolder } from './location.ts';

/** Fills `output`, and gives the absolute paths of the files without which the entry is broken. */
export type Producer = (workspace: Workspace) => Promise<readonly string[]>;

/** Written last and atomically: an entry exists only once its manifest does. */
export interface Manifest {
  readonly format: 1;
  readonly folder: string;
  readonly sizes: Readonly<Record<string, number>>;
}

export const MANIFEST_FILE = 'ready.json';

/** An entry that is absent, damaged or partly deleted is not found, and so is produced again. */
export function findEntry(name: string): string | undefined {
  return orElse(() => {
    const manifest: Manifest = JSON.parse(readFileSync(join(cacheFolder(), name, MANIFEST_FILE), 'utf8'));
    const folder = join(cacheFolder(), name, manifest.folder);
    const whole = Object.entries(manifest.sizes).every(([file, size]) => statSync(join(folder, file)).size === size);
    return manifest.format === 1 && whole ? folder : undefined;
  }, undefined);
}
