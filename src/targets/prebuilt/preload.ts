import { dirname } from 'node:path';
import type { ObtainOptions } from '../common/supply.ts';
import { compileErrorHandler, compileOpener } from './compile.ts';
import { type Dependency, linkedBy } from './dependencies.ts';
import { type Library, librariesIn, roleOf } from './inspect.ts';

// A library built by Scotch's makefiles calls these without recording that it needs them.
const COMPRESSORS = [
  { file: 'libz.so.1', stem: /^libz[.-]/, symbol: /^(gz|inflate|deflate)/ },
  { file: 'libbz2.so.1', stem: /^libbz2[.-]/, symbol: /^BZ2_/ },
  { file: 'liblzma.so.5', stem: /^liblzma[.-]/, symbol: /^lzma_/ },
];

/** What to load globally before `library`. Never a libscotch, whose symbols would then serve the other width too. */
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
  const handlesErrors = ({ defined }: Library) =>
    defined.has(`SCOTCH_errorPrint${suffix}`) && defined.has(`SCOTCH_errorPrintW${suffix}`);
  const candidates = [...folders].flatMap((folder) => librariesIn(folder, /^libscotcherr(?!exit)/));
  return candidates.find((library) => handlesErrors(library) && isSafeAsGlobal(library))?.path;
}

function isSafeAsGlobal(library: Library): boolean {
  return [library, ...linkedBy(library)].every((member) => {
    const role = roleOf(member);
    // An error handler that exits would turn every reported error into a dead worker.
    return role === 'unrelated' || (role === 'accessory' && !member.undefined.has('exit'));
  });
}
