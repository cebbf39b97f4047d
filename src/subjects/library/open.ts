import type { Target } from '../../model/target.ts';
import { closingOnAbort } from '../../support/signals.ts';
import { UserError } from '../../support/user-error.ts';
import type { LibraryFiles } from '../../targets/common/supply.ts';
import type { Reopening } from '../common/reopening.ts';
import type { Subject } from '../common/subject.ts';
import type { LibraryFacts } from './ffi/library.ts';
import { LibrarySubject } from './library-subject.ts';
import { WorkerSupply } from './worker-supply.ts';

interface Loaded {
  readonly libraries: readonly LibraryFiles[];
  readonly facts: readonly LibraryFacts[];
  readonly workers: WorkerSupply;
}

/** Loads the libraries of one spec. Their targets' ids differ from those of the `earlier` subjects. */
export async function openLibraries(
  files: readonly LibraryFiles[],
  spec: string,
  earlier: readonly Subject[],
  signal?: AbortSignal,
): Promise<LibrarySubject[]> {
  const subjects: LibrarySubject[] = [];
  for (const { libraries, facts, workers } of await load(files, signal)) {
    const targets = facts.map((one, at) => targetOf(libraries[at]!, one, spec, [...earlier, ...subjects]));
    subjects.push(new LibrarySubject(targets, workers));
  }
  return subjects;
}

/** `files` has those of the subject's targets. */
export function reopeningOf({ targets }: Subject, files: readonly LibraryFiles[]): Reopening {
  return {
    async open(probed, target, { signal }) {
      const libraries = targets.map(({ path }, at) =>
        at === target ? probed : files.find((one) => one.path === path)!,
      );
      return (await openLibraries(libraries, targets[0]!.spec, [], signal))[0]!;
    },
  };
}

/** `kind` starts its id. */
export function targetOf(
  { path, build, mended }: LibraryFiles,
  { version, width, suffix }: LibraryFacts,
  spec: string,
  earlier: readonly Subject[],
  kind = '',
): Target {
  const id = uniqueId(`${kind}${mended ? 'mended-' : ''}${version}/${width}`, earlier);
  return { id, version, width, suffix, path, spec, ...(build && { build }), ...(mended && { mended }) };
}

export function uniqueId(plain: string, earlier: readonly Subject[]): string {
  const twins = earlier
    .flatMap(({ targets }) => targets)
    .filter(({ id }) => id === plain || id.startsWith(`${plain}+`));
  return twins.length > 0 ? `${plain}+${twins.length + 1}` : plain;
}

/** A pair of widths shares its workers, unless both resolve to one library, as when they need the same SONAME. */
async function load(libraries: readonly LibraryFiles[], signal?: AbortSignal): Promise<Loaded[]> {
  if (libraries.length === 2) {
    const pair = await loadTogether(libraries, signal).catch((error) =>
      error instanceof UserError ? undefined : Promise.reject(error),
    );
    const [first, second] = pair?.facts ?? [];
    if (pair && first?.width !== second?.width && first?.address !== second?.address) return [pair];
    await pair?.workers.close();
  }
  const singles: Loaded[] = [];
  try {
    for (const library of libraries) singles.push(await loadTogether([library], signal));
    return singles;
  } catch (error) {
    await Promise.all(singles.map(({ workers }) => workers.close()));
    throw error;
  }
}

async function loadTogether(libraries: readonly LibraryFiles[], signal?: AbortSignal): Promise<Loaded> {
  signal?.throwIfAborted();
  const workers = new WorkerSupply(libraries);
  const close = () => workers.close();
  try {
    // A library may hang while it loads.
    return { libraries, workers, facts: await closingOnAbort(signal, close, () => workers.open()) };
  } catch (error) {
    await close();
    signal?.throwIfAborted();
    throw error;
  }
}
