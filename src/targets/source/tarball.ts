import { createHash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { rethrowShortage } from '../../support/machine-error.ts';
import { messageOf, UserError } from '../../support/user-error.ts';
import { cached, filesBelow } from '../cache/entry.ts';
import { entryName } from '../cache/location.ts';
import { runTool } from '../common/run-tool.ts';
import type { ObtainOptions, Workspace } from '../common/supply.ts';
import { FOLDERS, keepSnapshot, takeSnapshot } from './snapshot.ts';

const MOST_BYTES = 512 * 1024 ** 2;
const GIVE_TARBALL = 'Give a whole tar archive of the source (.tar, .tar.gz, .tar.xz or .tar.bz2), or its folder.';

/** A folder in the cache with the sources that the archive holds. */
export function unpack(tarball: string, options: ObtainOptions): Promise<string> {
  return cached(entryName('tarball', digestOfFile(tarball), FOLDERS), options, async (workspace) => {
    keepSnapshot(takeSnapshot(await unpackTree(workspace, tarball), tarball), workspace.output);
    return filesBelow(workspace.output);
  });
}

/** All that the archive holds, in the scratch folder. */
export async function unpackTree(workspace: Workspace, tarball: string): Promise<string> {
  workspace.onProgress(`Unpacking ${tarball}`);
  const cwd = join(workspace.scratch, 'unpacked');
  await mkdir(cwd);
  await runTool(workspace, ['tar', '-xf', tarball, '--no-same-owner'], { cwd, fix: GIVE_TARBALL });
  return cwd;
}

export function digestOfFile(file: string): string {
  try {
    if (statSync(file).size > MOST_BYTES) throw new Error('it is larger than 512 MiB');
    return createHash('sha256').update(readFileSync(file)).digest('hex');
  } catch (error) {
    rethrowShortage(error);
    throw new UserError(`Cannot read ${file}: ${messageOf(error)}.`, GIVE_TARBALL);
  }
}
