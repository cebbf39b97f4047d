import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { libraryPathFolders, systemFolders } from './folders.ts';
import { inspect, type Library } from './inspect.ts';

export interface Dependency {
  /** As the dependent library names it. */
  readonly name: string;
  readonly library: Library;
  /** `sibling`: it lies beside its dependent, where the loader would not look. */
  readonly foundBy: 'loader' | 'sibling';
}

// The process has these already, and a second copy must not be loaded.
const RUNTIME = /^(ld-|lib(c|m|dl|rt|pthread|gcc_s|stdc\+\+)\.so)/;

/** What `library` needs, directly or not, each after its own dependencies. */
export function dependenciesOf(library: Library, seen = new Set([library.path])): Dependency[] {
  return library.needed.flatMap((name) => {
    const dependency = RUNTIME.test(name) ? undefined : locate(name, library);
    if (!dependency || seen.has(dependency.library.path)) return [];
    seen.add(dependency.library.path);
    return [...dependenciesOf(dependency.library, seen), dependency];
  });
}

export function linkedBy(library: Library): Library[] {
  return dependenciesOf(library).map((dependency) => dependency.library);
}

function locate(name: string, dependent: Library): Dependency | undefined {
  const origin = dirname(dependent.path);
  const expand = (path: string) => path.replace(/\$\{?ORIGIN\}?/g, () => origin);
  const firstOf = (paths: string[], foundBy: Dependency['foundBy']) => {
    const library = paths
      .filter((path) => existsSync(path))
      .map(inspect)
      .find((found) => found.kind === 'library');
    return library && { name, library, foundBy };
  };
  const within = (folders: string[]) => folders.map((folder) => join(folder, name));
  if (name.includes('/')) return firstOf([expand(name)], 'loader');
  return (
    firstOf(within([...dependent.runPath.map(expand), ...libraryPathFolders()]), 'loader') ??
    firstOf(within([origin, dependent.folder].filter((folder) => !systemFolders().includes(folder))), 'sibling') ??
    // Of the system's libraries, only a Scotch behind a wrapper tells us anything.
    (name.includes('scotch') ? firstOf(within(systemFolders()), 'loader') : undefined)
  );
}
