import { basename, dirname, join } from 'node:path';
import { textOf } from './folders.ts';
import type { Library } from './inspect.ts';

/** The nearest `scotch.h` that declares the library's routines with its suffix. */
export function findHeader(library: Library, suffix: string): string | undefined {
  const includeFolders = [...new Set([library.folder, dirname(library.path)])].flatMap(includeFoldersOf);
  // Debian after 13 pairs libscotch_64i.so with scotch_64i/, beside the other width's scotch/.
  const variant = /^libscotch(_\w+)\.so/.exec(basename(library.path))?.[1] ?? '';
  const names = [...(variant ? [`scotch${variant}/scotch.h`] : []), `scotch${suffix}.h`, 'scotch.h', 'scotch/scotch.h'];
  return includeFolders
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find((header) => /\bSCOTCH_graphInit(\w*)/.exec(textOf(header))?.[1] === suffix);
}

function includeFoldersOf(folder: string): string[] {
  const name = basename(folder);
  // Debian pairs usr/lib/TRIPLET/scotch-int64 with usr/include/scotch-int64.
  if (/^scotch-(int\d+|long)$/.test(name)) return [folder, join(folder, '../../../include', name)];
  if (name.includes('-linux-')) return [folder, join(folder, '../../include')];
  const width = /^lib(\d+)$/.exec(name)?.[1];
  const ofWidth = width ? [`../include${width}`, `../inc${width}`] : [];
  const ofPrefix = name.startsWith('lib') ? ['../include', '../src/include'] : [];
  return ['.', 'include', ...ofWidth, ...ofPrefix].map((relative) => join(folder, relative));
}
