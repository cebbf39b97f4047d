import type { ObtainOptions, ParallelFiles } from '../../targets/common/supply.ts';
import { obtainParallel } from '../../targets/mpi/obtain.ts';
import type { Subject } from '../common/subject.ts';
import { openLibraries, targetOf } from '../library/open.ts';
import { MpiSubject } from './mpi-subject.ts';

/** Adds a subject for each width of PT-Scotch, and gives what the user should know. */
export async function openMpi(spec: string, options: ObtainOptions, subjects: Subject[]): Promise<readonly string[]> {
  const { builds, notes } = await obtainParallel(spec.replace('mpi:', ''), options);
  await openBuilds(builds, spec, options, subjects);
  return notes;
}

export async function openBuilds(
  builds: readonly ParallelFiles[],
  spec: string,
  options: ObtainOptions,
  subjects: Subject[],
): Promise<MpiSubject[]> {
  const libraries = builds.map(({ library }) => library);
  const loaded = await openLibraries(libraries, spec, [], options.signal);
  const widths = loaded.flatMap((subject) => subject.targets.map((_, target) => ({ subject, target })));
  const opened = builds.map((files, at) => new MpiSubject(files, widths[at]!));
  subjects.push(...opened);
  for (const [at, subject] of opened.entries()) {
    const { library } = builds[at]!;
    const files = { ...library, path: library.layers!.parallel! };
    subject.targets = [targetOf(files, await subject.facts(), spec, subjects, 'mpi-')];
  }
  return opened;
}
