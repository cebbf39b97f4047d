import { dirname, join } from 'node:path';
import type { ObtainOptions } from '../supply.ts';
import { compileErrorHandler, compileOpener } from './compile.ts';
import { type Dependency, dependenciesOf } from './dependencies.ts';
import { namesIn } from './folders.ts';
import { inspect, type Library, roleOf } from './inspect.ts';

// A library built by Scotch's makefiles calls these without recording that it needs them.
const COMPRESSORS = [
  { file: 'libz.so.1', stem: /^libz[.-]/, symbol: /^(gz|inflate|deflate)/ },
  { file: 'libbz2.so.1', stem: /^libbz2[.-]/, symbol: /^BZ2_/ },
  { file: 'liblzma.so.5', stem: /^liblzma[.-]/, symbol: /^lzma_/ },
];

/** What to load globally before `library`. Never a libscotch: it would answer for the other width. */
export async function preloadFor(
  library: Library,
  dependencies: readonly Dependency[],
  suffixes: readonly string[],
  options: ObtainOptions,
): Promise<string[]> {
  const linked = [library, ...dependencies.map((dependency) => dependency.library)];
  const imports = linked.flatMap((member) => [...member.undefined]);
  const needed = linked.flatMap((member) => member.needed);
  const compressors = COMPRESSORS.filter(
    ({ stem, symbol }) => imports.some((name) => symbol.test(name)) && !needed.some((name) => stem.test(name)),
  );
  const preload = ['libm.so.6', ...compressors.map(({ file }) => file)];

  const called = imports.flatMap((name) => /^SCOTCH_errorPrintW?(\w*)$/.exec(name)?.[1] ?? []);
  // The imports of a library that a wrapper opens at run time cannot be seen, so provide for any.
  const guessed = linked.some((member) => roleOf(member) === 'scotch') ? [] : [...suffixes, ''];
  for (const suffix of new Set([...called, ...guessed])) {
    preload.push(errorLibraryBeside(linked, suffix) ?? (await compileErrorHandler(suffix, options)));
  }

  for (const { name, library: sibling } of dependencies.filter(({ foundBy }) => foundBy === 'sibling')) {
    const direct = sibling.soname === name && isSafeAsGlobal(sibling);
    preload.push(direct ? sibling.path : await compileOpener(name, sibling.folder, options));
  }
  return [...new Set(preload)];
}

function errorLibraryBeside(linked: readonly Library[], suffix: string): string | undefined {
  const folders = new Set(linked.flatMap(({ folder, path }) => [folder, dirname(path)]));
  for (const folder of folders) {
    for (const name of namesIn(folder).filter((file) => /^libscotcherr(?!exit)/.test(file))) {
      const found = inspect(join(folder, name));
      if (found.kind !== 'library' || !isSafeAsGlobal(found)) continue;
      if (['', 'W'].every((level) => found.defined.has(`SCOTCH_errorPrint${level}${suffix}`))) return found.path;
    }
  }
  return undefined;
}

function isSafeAsGlobal(library: Library): boolean {
  return [library, ...dependenciesOf(library).map((dependency) => dependency.library)].every((member) => {
    const role = roleOf(member);
    // An error handler that exits would turn every reported error into a dead worker.
    return role === 'unrelated' || (role === 'accessory' && !member.undefined.has('exit'));
  });
}
