import { closingOnAbort } from '../support/signals.ts';
import type { ObtainOptions } from '../targets/common/supply.ts';
import { defaultSpec, obtain } from '../targets/obtain.ts';
import type { Subject } from './common/subject.ts';
import { openLibraries } from './library/open.ts';

export interface OpenSubjects {
  readonly subjects: readonly Subject[];
  readonly notes: readonly string[];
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
  return closingOnAbort(options.signal, closeAll, async () => {
    for (const spec of new Set(specs.length > 0 ? specs : [defaultSpec()]))
      notes.push(...(await open(spec, options, subjects)));
    options.signal?.throwIfAborted();
    return use({ subjects, notes });
  }).finally(closeAll);
}

/** Adds the subjects of one spec, and gives what the user should know about them. */
async function open(spec: string, options: ObtainOptions, subjects: Subject[]): Promise<readonly string[]> {
  if (spec.startsWith('binding:')) return (await import('./binding/open.ts')).openBinding(spec, options, subjects);
  if (spec.startsWith('mpi:')) return (await import('./mpi/open.ts')).openMpi(spec, options, subjects);
  const { libraries, notes } = await obtain(spec, options);
  subjects.push(...(await openLibraries(libraries, spec, subjects, options.signal)));
  return notes;
}
