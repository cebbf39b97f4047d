import { UserError } from '../../support/user-error.ts';
import { findApt } from '../common/programs.ts';
import type { Snapshot } from '../common/snapshot.ts';
import type { ObtainOptions } from '../common/supply.ts';
import { checkOut, commitOfFolder } from './git.ts';
import type { BuiltSpec } from './origin.ts';
import { findRoot, takeSnapshot } from './snapshot.ts';
import { obtainSourceTree } from './source-tree.ts';
import { unpack } from './tarball.ts';

export const DEFAULT_SOURCE = "The distribution's source";

export interface Source {
  /** What the user calls it. */
  readonly name: string;
  readonly snapshot: Snapshot;
  readonly commit?: string | undefined;
}

/** The source as it is, without mends. */
export async function readSource(spec: BuiltSpec, options: ObtainOptions): Promise<Source> {
  if (spec.kind === 'default') {
    if (!findApt())
      throw new UserError("Without apt, the distribution's source cannot be fetched.", 'Use --target source:WHERE.');
    return { name: DEFAULT_SOURCE, snapshot: takeSnapshot(await obtainSourceTree(options)) };
  }
  const { origin } = spec;
  if (origin.kind === 'git') {
    const name = `${origin.repository}#${origin.ref}`;
    const { folder, commit } = await checkOut(origin, name, options);
    return { name, snapshot: takeSnapshot(folder, name), commit };
  }
  const name = origin.path;
  if (origin.kind === 'tarball') return { name, snapshot: takeSnapshot(await unpack(name, options), name) };
  return { name, snapshot: takeSnapshot(name), commit: commitOfFolder(findRoot(name, name)) };
}
