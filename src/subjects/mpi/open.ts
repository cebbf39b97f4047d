import type { ObtainOptions } from '../../targets/common/supply.ts';
import { obtainParallel } from '../../targets/mpi/obtain.ts';
import type { Subject } from '../common/subject.ts';
import { openLibraries, uniqueId } from '../library/open.ts';
import { MpiSubject } from './mpi-subject.ts';

/** Adds a subject for each width of PT-Scotch, and gives what the user should know. */
export async function openMpi(spec: string, options: ObtainOptions, subjects: Subject[]): Promise<readonly string[]> {
  const { builds, notes } = await obtainParallel(spec.slice('mpi:'.length), options);
  const libraries = builds.map(({ library }) => library);
  const loaded = await openLibraries(libraries, spec, [], options.signal);
  const widths = loaded.flatMap((subject) => subject.targets.map((_, target) => ({ subject, target })));
  const opened = builds.map((files, at) => new MpiSubject(files, widths[at]!));
  subjects.push(...opened);
  for (const [at, subject] of opened.entries()) {
    const { version, width, suffix } = await subject.facts();
    const path = builds[at]!.library.layers!.parallel!;
    subject.targets = [{ id: uniqueId(`mpi-${version}/${width}`, subjects), version, width, suffix, path, spec }];
  }
  return notes;
}
