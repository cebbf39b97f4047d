import type { LibraryFiles, ObtainOptions } from '../supply.ts';
import { dependenciesOf } from './dependencies.ts';
import { scotchLibraryAt } from './discover.ts';
import { findHeader } from './header.ts';
import { type Library, suffixesOf } from './inspect.ts';
import { preloadFor } from './preload.ts';

export function describeFiles(paths: readonly string[], options: ObtainOptions): Promise<LibraryFiles[]> {
  return describeLibraries(paths.map(scotchLibraryAt), options);
}

/** Adds to each library what loading it takes. */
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
    described.push({ path: library.path, preload, suffixes, header: findHeader(library, suffixes[0] ?? '') });
  }
  // A header states one width, so one that several libraries lead to could be wrong for any of them.
  return described.map(({ header, ...files }) =>
    header && described.filter((other) => other.header === header).length === 1 ? { ...files, header } : files,
  );
}

function suffixesOfWrapper({ defined }: Library): string[] {
  return [...[...defined].flatMap((name) => /^SCOTCH_[A-Za-z0-9]+(_\w+)$/.exec(name)?.[1] ?? []), ''];
}
