import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { rethrowShortage } from '../support/machine-error.ts';
import { messageOf, UserError } from '../support/user-error.ts';

/** Those directly in a folder of the store, which need not exist. */
export function jsonFilesIn(folder: string): string[] {
  try {
    const names = readdirSync(folder).filter((name) => name.endsWith('.json') && !name.startsWith('.'));
    return names.sort().map((name) => join(folder, name));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return [];
    rethrowShortage(error);
    throw new UserError(
      `Cannot read the store ${folder}: ${messageOf(error)}`,
      'Give --store a folder that you can read.',
    );
  }
}
