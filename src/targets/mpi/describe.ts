import { existsSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { LibraryFiles, ObtainOptions, ParallelFiles } from '../common/supply.ts';
import { linkParallelArchives } from '../prebuilt/archives.ts';
import { dependenciesOf, linkedBy } from '../prebuilt/dependencies.ts';
import { inspect, type Library, librariesIn, roleOf, SCOTCH_FILE_NAME, suffixesOf } from '../prebuilt/inspect.ts';
import { findParmetis } from '../prebuilt/layers.ts';
import { preloadFor } from '../prebuilt/preload.ts';
import { runtimeFor } from './runtime.ts';

const FEWEST_ROUTINES = 30;
const FILE_NAME = /^libptscotch(?![a-z]).*\.so[.\d]*$/;

/** The file itself if it is a PT-Scotch or wraps one; for a folder, the wrappers in it. */
export function parallelAt(path: string): Library[] {
  if (statSync(path).isDirectory()) {
    const wrappers = librariesIn(path, FILE_NAME).filter((file) => linkedBy(file).some(isReal));
    return [...new Map(wrappers.map((file) => [file.path, file])).values()];
  }
  const file = inspect(path);
  return file.kind === 'library' && [file, ...linkedBy(file)].some(isReal) ? [file] : [];
}

/** The Scotch that a PT-Scotch links to, or else the one that lies beside it. */
export function scotchBehind(parallel: Library): Library | undefined {
  const real = linkedBy(parallel).find(isReal) ?? parallel;
  const beside = librariesIn(dirname(real.path), SCOTCH_FILE_NAME).filter((file) =>
    suffixesOf(file).some((suffix) => real.defined.has(`SCOTCH_dgraphInit${suffix}`)),
  );
  return [...linkedBy(parallel), ...beside].find((file) => roleOf(file) === 'scotch');
}

/** The PT-Scotch that was `given`, or else the one beside the Scotch, and what running it takes. */
export async function parallelOf(
  library: LibraryFiles,
  given: Library | undefined,
  options: ObtainOptions,
  note: (text: string) => void,
): Promise<ParallelFiles | undefined> {
  const folder = library.archive ? await linkParallelArchives(library.archive, options) : dirname(library.path);
  const found = librariesIn(folder, FILE_NAME);
  const fits = ({ defined }: Library) => defined.has(`SCOTCH_dgraphInit${library.suffixes[0] ?? ''}`);
  // Two unsuffixed widths may share a folder, and then differ in their names alone.
  const variantOf = (path: string) => /scotch(_\w+)\.so/.exec(basename(path))?.[1];
  const isTwin = (file: Library) => fits(file) && variantOf(file.path) === variantOf(library.path);
  const chosen = given ?? found.find((file) => linkedBy(file).some(fits)) ?? found.find(isTwin) ?? found.find(fits);
  if (!chosen) return undefined;
  const real = linkedBy(chosen).find(isReal) ?? chosen;
  const header = library.header && join(dirname(library.header), 'ptscotch.h');
  const parallel = { files: [...new Set([chosen.path, real.path])], ...(header && existsSync(header) && { header }) };
  // Its error library calls MPI, so it is loaded in ranks alone.
  const siblings = dependenciesOf(chosen).filter(
    (one) => one.foundBy === 'sibling' && roleOf(one.library) === 'accessory' && one.library.path !== real.path,
  );
  const preload = [
    ...(await preloadFor(real, [], library.suffixes, options)),
    ...siblings.map((sibling) => sibling.library.path),
  ];
  return {
    library: {
      ...library,
      layers: { parallel: chosen.path, ...findParmetis(real, library.suffixes[0] ?? '', chosen) },
      parallel,
    },
    preload,
    ...(await runtimeFor(real, options, note)),
  };
}

function isReal({ defined }: Library): boolean {
  return [...defined].filter((name) => name.startsWith('SCOTCH_dgraph')).length >= FEWEST_ROUTINES;
}
