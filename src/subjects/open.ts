import { closingOnAbort } from '../support/signals.ts';
import type { ObtainOptions } from '../targets/common/supply.ts';
import { defaultSpec, obtain } from '../targets/obtain.ts';
import { parseSpec } from '../targets/spec.ts';
import type { Subject } from './common/subject.ts';
import { openLibraries, reopeningOf } from './library/open.ts';
import { withProbes } from './probes/with-probes.ts';
import { withSiblings } from './siblings.ts';

export interface OpenSubjects {
  readonly subjects: readonly Subject[];
  readonly notes: readonly string[];
}

/** Obtains and loads the targets, lends them to `use`, and ends all their processes when it is done or aborted. */
export function withSubjects<T>(
  specs: readonly string[],
  options: ObtainOptions,
  use: (open: OpenSubjects) => Promise<T>,
): Promise<T> {
  const distinct = [...new Set(specs.length > 0 ? specs : [defaultSpec()])];
  return withSubjectsOfEach(distinct, options, (groups, notes) => use({ subjects: groups.flat(), notes }));
}

/** The same with the subjects of each spec apart. A spec that is given twice is opened twice. */
export async function withSubjectsOfEach<T>(
  specs: readonly string[],
  options: ObtainOptions,
  use: (groups: readonly (readonly Subject[])[], notes: readonly string[]) => Promise<T>,
): Promise<T> {
  const subjects: Subject[] = [];
  const groups: Subject[][] = [];
  const notes: string[] = [];
  const closeAll = () => Promise.all(subjects.map((subject) => subject.close()));
  return closingOnAbort(options.signal, closeAll, async () => {
    for (const spec of specs) {
      const earlier = subjects.length;
      notes.push(...(await open(spec, options, subjects)));
      groups.push(subjects.slice(earlier));
    }
    options.signal?.throwIfAborted();
    return use(groups, notes);
  }).finally(closeAll);
}

/** Adds the subjects of one spec, and gives what the user should know about them. */
async function open(spec: string, options: ObtainOptions, subjects: Subject[]): Promise<readonly string[]> {
  if (spec.startsWith('binding:')) return (await import('./binding/open.ts')).openBinding(spec, options, subjects);
  if (spec.startsWith('mpi:binding:'))
    return (await import('./binding/open-parallel.ts')).openParallelBinding(spec, options, subjects);
  if (parseSpec(spec).kind === 'mpi') return (await import('./mpi/open.ts')).openMpi(spec, options, subjects);
  const { libraries, notes } = await obtain(spec, options);
  const opened = await openLibraries(libraries, spec, subjects, options.signal);
  subjects.push(
    ...opened.map((subject) => withSiblings(withProbes(subject, reopeningOf(subject, libraries), options), options)),
  );
  return notes;
}
