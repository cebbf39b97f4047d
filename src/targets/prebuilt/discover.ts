import { readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { UserError } from '../../support/user-error.ts';
import { dependenciesOf, linkedBy } from './dependencies.ts';
import { inspect, type Library, roleOf, SCOTCH_FILE_NAME } from './inspect.ts';
import { rejectionError } from './rejections.ts';
import { WALK_LIMITS, walk } from './walk.ts';

/** The Scotch libraries at a path, recognised by what they export, or else its static ones. There is at least one. */
export function discover(path: string): { libraries: Library[]; archives: string[]; notes: string[] } {
  if (inspect(path).kind === 'archive') return { libraries: [], archives: [path], notes: [] };
  if (!statSync(path).isDirectory()) return { libraries: [scotchLibraryAt(path)], archives: [], notes: [] };
  const candidates = new Map<string, Library>();
  const rejections: UserError[] = [];
  const archives: string[] = [];
  for (const file of walk(path)) {
    const found = inspect(file);
    const namedLikeScotch = SCOTCH_FILE_NAME.test(basename(file));
    if (found.kind === 'library') {
      if (!candidates.has(found.path) && isCandidate(found, namedLikeScotch)) candidates.set(found.path, found);
    } else if (namedLikeScotch && /\.(a|so[.\d]*|dylib|dll)$/.test(file)) {
      if (found.kind !== 'archive') rejections.push(rejectionError(file, found.kind));
      else if (!archives.some((other) => haveSameContent(file, other))) archives.push(file);
    }
  }
  const libraries = distinctTargets([...candidates.values()]);
  const notes = [...rejections.map(({ problem }) => `Left out: ${problem}`), ...nameClashes(libraries)];
  if (libraries.length > 0) return { libraries, archives: [], notes };
  if (archives.length > 0) return { libraries, archives, notes };
  throw rejections[0] ?? nothingFound(path);
}

export function scotchLibraryAt(path: string): Library {
  const found = inspect(path);
  if (found.kind !== 'library') throw rejectionError(path, found.kind);
  if (isCandidate(found, true)) return found;
  throw rejectionError(path, roleOf(found) === 'accessory' ? 'accessory' : 'unrelated');
}

// What a wrapper opens at run time cannot be known, so it is accepted if it is named like Scotch or given by its path.
function isCandidate(library: Library, calledScotch: boolean): boolean {
  const role = roleOf(library);
  const linksToScotch = () => linkedBy(library).some((linked) => roleOf(linked) === 'scotch');
  if (role === 'wrapper') return calledScotch || linksToScotch();
  return role === 'scotch' || (role === 'unrelated' && calledScotch && linksToScotch());
}

/** Leaves out wrapped libraries and identical copies, which wheels and build trees have in place of links. */
function distinctTargets(candidates: readonly Library[]): Library[] {
  const wrapped = candidates.flatMap((library) => [
    ...linkedBy(library),
    ...candidates.filter((other) => other !== library && opensAtRunTime(library, other)),
  ]);
  return candidates.filter(
    (library, index) => ![...wrapped, ...candidates.slice(0, index)].some((other) => isSameBuild(library, other)),
  );
}

function opensAtRunTime(wrapper: Library, other: Library): boolean {
  if (!wrapper.undefined.has('dlopen') || roleOf(wrapper) !== 'wrapper' || roleOf(other) !== 'scotch') return false;
  const name = basename(other.path);
  // A wrapper's own name is in it anyway, as its SONAME.
  return readFileSync(wrapper.path).includes(`${name === basename(wrapper.path) ? '/' : ''}${name}\0`);
}

function isSameBuild(left: Library, right: Library): boolean {
  if (left.path === right.path) return true;
  // Equal wrappers in two folders can lead to different libraries.
  return roleOf(left) === 'scotch' && haveSameContent(left.path, right.path);
}

function haveSameContent(left: string, right: string): boolean {
  return statSync(left).size === statSync(right).size && readFileSync(left).equals(readFileSync(right));
}

// The loader satisfies a needed name with whichever library of that name came first.
function nameClashes(libraries: readonly Library[]): string[] {
  const behind = libraries
    .flatMap((library) => dependenciesOf(library))
    .filter(({ library }) => roleOf(library) === 'scotch');
  const clashing = behind.filter((one) =>
    behind.some((other) => one.name === other.name && one.library.path !== other.library.path),
  );
  return [...new Set(clashing.map(({ name }) => name))].map(
    (name) =>
      `Several wrappers link to different libraries called ${name}. In one process the first answers for all: check them in separate runs.`,
  );
}

function nothingFound(folder: string): UserError {
  return new UserError(
    `There is no Scotch library in ${folder}, or up to ${WALK_LIMITS.depth} folders below it.`,
    'Give the path of libscotch.so or libscotch.a, or of a folder that holds it. For a source tree, write source:PATH.',
  );
}
