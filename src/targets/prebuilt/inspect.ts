import { realpathSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { rethrowShortage } from '../../support/machine-error.ts';
import { type DynamicInfo, type ElfReading, readElf } from '../common/elf.ts';
import { namesIn } from './folders.ts';

export interface Library extends DynamicInfo {
  readonly kind: 'library';
  /** With links resolved, so that equal paths mean the same file. */
  readonly path: string;
  /** The folder in which it was met, which for a link is not that of `path`. */
  readonly folder: string;
  /** The static library that it was linked from. */
  readonly archive?: string;
}

export type Rejection = Exclude<ElfReading['kind'], 'shared'> | 'unreadable';

/** libscotch itself, rather than libscotcherr or libscotchmetis. */
export const SCOTCH_FILE_NAME = /^libscotch(?![a-z])/;

export function inspect(path: string): Library | { readonly kind: Rejection } {
  try {
    // Opening a named pipe would block.
    if (!statSync(path).isFile()) return { kind: 'not-elf' };
    const reading = readElf(path);
    if (reading.kind !== 'shared') return reading;
    return { ...reading, kind: 'library', path: realpathSync.native(path), folder: dirname(path) };
  } catch (error) {
    rethrowShortage(error);
    return { kind: 'unreadable' };
  }
}

/** The shared libraries in `folder` whose file names match. */
export function librariesIn(folder: string, fileName: RegExp): Library[] {
  const names = namesIn(folder).filter((name) => fileName.test(name));
  return names.map((name) => inspect(join(folder, name))).filter((file) => file.kind === 'library');
}

/** `scotch` is libscotch itself; a `wrapper` exports some of its routines; an `accessory` is built on it. */
export function roleOf(library: Library): 'scotch' | 'wrapper' | 'accessory' | 'unrelated' {
  const names = [...library.defined];
  const routines = names.filter((name) => /^SCOTCH_(?!error)[a-z]/.test(name));
  if (routines.some((name) => name.startsWith('SCOTCH_dgraphInit'))) return 'accessory';
  if (routines.length >= FEWEST_ROUTINES_IN_SCOTCH && suffixesOf(library).length > 0) return 'scotch';
  if (names.some((name) => /^(SCOTCH_)?(Par)?METIS_|^esmumps/.test(name))) return 'accessory';
  if (routines.length > 0) return 'wrapper';
  return names.some((name) => name.startsWith('SCOTCH_errorPrint')) ? 'accessory' : 'unrelated';
}

/** The suffixes with which the library exports the routines that every case needs. */
export function suffixesOf({ defined }: Library): string[] {
  return [...defined]
    .filter((name) => name.startsWith('SCOTCH_graphInit'))
    .map((name) => name.slice('SCOTCH_graphInit'.length))
    .filter((suffix) => defined.has(`SCOTCH_graphBuild${suffix}`))
    .sort((left, right) => right.length - left.length);
}

const FEWEST_ROUTINES_IN_SCOTCH = 50;
