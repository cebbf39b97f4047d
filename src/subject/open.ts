import type { LibraryFacts } from '../ffi/library.ts';
import { messageOf, UserError } from '../support/user-error.ts';
import { defaultSpec, obtain } from '../targets/obtain.ts';
import type { LibraryFiles, ObtainOptions } from '../targets/supply.ts';
import { LibrarySubject } from './library-subject.ts';
import type { Subject } from './subject.ts';
import { WorkerSupply } from './worker-supply.ts';

export interface OpenSubjects {
  readonly subjects: readonly Subject[];
  readonly notes: readonly string[];
}

interface Loaded {
  readonly libraries: readonly LibraryFiles[];
  readonly facts: readonly LibraryFacts[];
  readonly workers: WorkerSupply;
}

/** Obtains and loads the targets, lends them to `use`, and ends all their processes when it is done or aborted. */
export async function withSubjects<T>(
  specs: readonly string[],
  options: ObtainOptions,
  use: (open: OpenSubjects) => Promise<T>,
): Promise<T> {
  const subjects: Subject[] = [];
  const notes: string[] = [];
  const closeAll = () => Promise.all(subjects.map((subject) => subject.close()));
  options.signal?.addEventListener('abort', closeAll);
  try {
    for (const spec of new Set(specs.length > 0 ? specs : [defaultSpec()])) {
      const supply = await obtain(spec, options);
      notes.push(...supply.notes);
      for (const loaded of await load(supply.libraries, options.signal))
        subjects.push(subjectOf(loaded, supply.spec, subjects));
    }
    options.signal?.throwIfAborted();
    return await use({ subjects, notes });
  } finally {
    options.signal?.removeEventListener('abort', closeAll);
    await closeAll();
  }
}

/** A pair of widths shares its workers, unless one would answer for the other, as when both need one SONAME. */
async function load(libraries: readonly LibraryFiles[], signal?: AbortSignal): Promise<Loaded[]> {
  if (libraries.length === 2) {
    const pair = await loadTogether(libraries, signal).catch(() => undefined);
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
  // A library may hang while it loads.
  const close = () => workers.close();
  signal?.addEventListener('abort', close);
  try {
    return { libraries, facts: await workers.facts(), workers };
  } catch (error) {
    await workers.close();
    signal?.throwIfAborted();
    if (error instanceof UserError) throw error;
    throw new UserError(
      `${libraries[0]!.path} does not load as a Scotch library: ${messageOf(error)}`,
      'Run ldd on it, and add the folder of anything that is missing to LD_LIBRARY_PATH; or choose another --target.',
    );
  } finally {
    signal?.removeEventListener('abort', close);
  }
}

function subjectOf({ libraries, facts, workers }: Loaded, spec: string, earlier: readonly Subject[]): Subject {
  const taken = earlier.flatMap(({ targets }) => targets.map(({ id }) => id));
  const targets = facts.map(({ version, width, suffix }, at) => {
    const plain = `${version}/${width}`;
    const twins = taken.filter((id) => id === plain || id.startsWith(`${plain}+`)).length;
    return { id: twins > 0 ? `${plain}+${twins + 1}` : plain, version, width, suffix, path: libraries[at]!.path, spec };
  });
  return new LibrarySubject(targets, workers);
}
