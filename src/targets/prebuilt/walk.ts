import { realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { orElse } from '../../support/machine-error.ts';
import { UserError } from '../../support/user-error.ts';
import { namesIn } from './folders.ts';

export const WALK_LIMITS = { depth: 6, entries: 20_000 };

/** The files below `root`, shallowest first. Follows links, but enters no folder twice. */
export function walk(root: string, limits = WALK_LIMITS): string[] {
  const files: string[] = [];
  const visited = new Set<string>();
  const queue = [{ folder: root, depth: 0 }];
  let entries = 0;
  for (const { folder, depth } of queue) {
    const identity = realpathSync.native(folder);
    if (visited.has(identity)) continue;
    visited.add(identity);
    const names = namesIn(folder).filter((name) => name !== '.git' && name !== 'node_modules');
    entries += names.length;
    if (entries > limits.entries) {
      throw new UserError(
        `${root} holds more than ${limits.entries} files and folders, too many to search.`,
        'Give the library itself, or the folder that holds it.',
      );
    }
    for (const path of names.map((name) => join(folder, name))) {
      const status = orElse(() => statSync(path), undefined);
      if (status?.isFile()) files.push(path);
      if (status?.isDirectory() && depth < limits.depth) queue.push({ folder: path, depth: depth + 1 });
    }
  }
  return files;
}
