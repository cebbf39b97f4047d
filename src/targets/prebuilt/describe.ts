import type { LibraryFiles, Obtained, ObtainOptions } from '../common/supply.ts';
import { linkArchive } from './archives.ts';
import { dependenciesOf } from './dependencies.ts';
import { discover, scotchLibraryAt } from './discover.ts';
import { findHeader } from './header.ts';
import { type Library, roleOf, suffixesOf } from './inspect.ts';
import { findLayers } from './layers.ts';
import { preloadFor } from './preload.ts';

/** The Scotch libraries at a path. Static ones are linked first. */
export async function describePath(path: string, options: ObtainOptions): Promise<Obtained> {
  const { libraries, archives, notes } = discover(path);
  for (const archive of archives) libraries.push(await linkArchive(archive, options));
  const linked = archives.map(
    (archive) => `${archive} is static, so it was linked into a shared library in the cache.`,
  );
  return { libraries: await describeLibraries(libraries, options), notes: [...notes, ...linked] };
}

export function describeFiles(paths: readonly string[], options: ObtainOptions): Promise<LibraryFiles[]> {
  return describeLibraries(paths.map(scotchLibraryAt), options);
}

/** Finds the header, the layers and the preloads of each library. */
export async function describeLibraries(
  libraries: readonly Library[],
  options: ObtainOptions,
): Promise<LibraryFiles[]> {
  const described: LibraryFiles[] = [];
  for (const library of libraries) {
    const dependencies = dependenciesOf(library);
    const linked = [library, ...dependencies.map((dependency) => dependency.library)].flatMap(suffixesOf);
    const suffixes = [...new Set(linked.length > 0 ? linked : suffixesOfWrapper(library))];
    const preload = await preloadFor(library, dependencies, suffixes, options);
    const suffix = suffixes[0] ?? '';
    const wrapped = dependencies.findLast((dependency) => roleOf(dependency.library) === 'scotch')?.library;
    const header = (wrapped && findHeader(wrapped, suffix)) ?? findHeader(library, suffix);
    const layers = findLayers(wrapped ?? library, suffix, library);
    described.push({
      path: library.path,
      preload,
      suffixes,
      header,
      layers,
      ...(wrapped && { wrapped: wrapped.path }),
      ...(library.archive && { archive: library.archive }),
    });
  }
  // A header or a layer has one width, so one that several libraries lead to could be wrong for any of them.
  const claims = described.flatMap(({ header, layers = {} }) => [header, ...Object.values(layers)]);
  const isOwn = (file: string) => claims.indexOf(file) === claims.lastIndexOf(file);
  return described.map(({ header, layers = {}, ...files }) => ({
    ...files,
    ...(header && isOwn(header) && { header }),
    ...(Object.keys(layers).length > 0 && Object.values(layers).every(isOwn) && { layers }),
  }));
}

function suffixesOfWrapper({ defined }: Library): string[] {
  return [...[...defined].flatMap((name) => /^SCOTCH_[A-Za-z0-9]+(_\w+)$/.exec(name)?.[1] ?? []), ''];
}
