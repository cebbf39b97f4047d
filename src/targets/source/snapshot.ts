import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import { rethrowShortage } from '../../support/machine-error.ts';
import { messageOf, UserError } from '../../support/user-error.ts';
import { filesBelow } from '../cache/entry.ts';
import type { Snapshot } from '../common/snapshot.ts';
import { namesIn, textOf } from '../prebuilt/folders.ts';

/** Part of the name of each cache entry that holds a snapshot. */
export const FOLDERS = ['libscotch', 'libscotchmetis', 'esmumps'];
const SOURCE = /^(Makefile|[^.].*\.(c|h|l|y|in|inc|def|mk|sh|awk|sed))$/;
const GENERATED = /^(Makefile\.inc|parser_(yy\.c|ll\.c|ly\.h)|(pt)?scotchf?\.h|(par)?metisf?\.h)$/;
const VERSION_PARTS = ['VERSION', 'RELEASE', 'PATCHLEVEL'];
const MOST_BYTES = 256 * 1024 ** 2;

/** `name` is what the user calls the tree. Nothing that an earlier build left in it is taken. */
export function takeSnapshot(folder: string, name = folder): Snapshot {
  const root = findRoot(folder, name);
  const files = new Map<string, Buffer>();
  let bytes = 0;
  try {
    for (const path of sourcesIn(root)) {
      bytes += statSync(join(root, 'src', path)).size;
      if (bytes > MOST_BYTES) throw new Error('its sources take more than 256 MiB');
      files.set(path, readFileSync(join(root, 'src', path)));
    }
  } catch (error) {
    rethrowShortage(error);
    throw new UserError(`Cannot read ${name}: ${messageOf(error)}.`, 'Give a Scotch source tree that you can read.');
  }
  return { version: versionOf(root, name), files };
}

export function writeSnapshot({ files }: Snapshot, src: string): void {
  for (const folder of new Set([...files.keys()].map(dirname))) mkdirSync(join(src, folder), { recursive: true });
  for (const [path, content] of files)
    writeFileSync(join(src, path), content, { mode: path.endsWith('.sh') ? 0o755 : 0o644 });
}

/** Writes a tree from which `takeSnapshot` gives the same again. */
export function keepSnapshot(snapshot: Snapshot, root: string): void {
  writeSnapshot(snapshot, join(root, 'src'));
  const numbers = snapshot.version.split('.');
  const settings = VERSION_PARTS.map((part, at) => `set(SCOTCH_${part} ${numbers[at]})\n`);
  writeFileSync(join(root, 'CMakeLists.txt'), settings.join(''));
}

export function digestOf({ version, files }: Snapshot): string {
  const hash = createHash('sha256').update(version);
  for (const [path, content] of files) hash.update(`\0${path}\0${content.length}\0`).update(content);
  return hash.digest('hex');
}

/** The top of the tree, its `src`, or the folder that an archive was unpacked in. */
export function findRoot(folder: string, name: string): string {
  const isRoot = (path: string) => existsSync(join(path, 'src/libscotch/Makefile'));
  if (isRoot(folder)) return folder;
  if (basename(folder) === 'src' && isRoot(dirname(folder))) return dirname(folder);
  const below = namesIn(folder).filter((entry) => isRoot(join(folder, entry)));
  if (below.length === 1) return join(folder, below[0]!);
  if (below.length > 1) throw new UserError(`${name} holds several source trees: ${below.join(', ')}.`, 'Give one.');
  throw new UserError(
    `${name} is not a Scotch source tree: it has no src/libscotch/Makefile.`,
    'Give the top folder of the source. A library that is already built needs no "source:" before its path.',
  );
}

function sourcesIn(root: string): string[] {
  const src = join(root, 'src');
  const below = FOLDERS.map((folder) => join(src, folder))
    .filter(existsSync)
    .flatMap((folder) => filesBelow(folder, (entry) => /^(\.|CMakeFiles$)/.test(entry.name)));
  return [...namesIn(src), ...below.map((path) => relative(src, path))]
    .filter((path) => SOURCE.test(basename(path)) && !GENERATED.test(basename(path)))
    .filter((path) => statSync(join(src, path), { throwIfNoEntry: false })?.isFile())
    .sort();
}

function versionOf(root: string, name: string): string {
  const text = ['src/Makefile', 'CMakeLists.txt'].map((file) => textOf(join(root, file))).join('\n');
  const parts = VERSION_PARTS.map(
    (part) => new RegExp(`^\\s*(?:${part}\\s*[:?]?=|set\\s*\\(\\s*SCOTCH_${part}\\s)\\s*"?(\\d+)`, 'm').exec(text)?.[1],
  );
  if (parts.every(Boolean)) return parts.join('.');
  throw new UserError(`${name} names no version.`, 'Set VERSION, RELEASE and PATCHLEVEL in its src/Makefile.');
}
