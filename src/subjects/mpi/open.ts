import { UserError } from '../../support/user-error.ts';
import type { ObtainOptions, ParallelFiles } from '../../targets/common/supply.ts';
import { parallelOf } from '../../targets/mpi/describe.ts';
import { obtainParallel, parallelConfigFor } from '../../targets/mpi/obtain.ts';
import type { Reopening } from '../common/reopening.ts';
import type { Subject } from '../common/subject.ts';
import { openLibraries, targetOf } from '../library/open.ts';
import { withProbes } from '../probes/with-probes.ts';
import { MpiSubject } from './mpi-subject.ts';

/** Adds a subject for each width of PT-Scotch, and gives what the user should know. */
export async function openMpi(spec: string, options: ObtainOptions, subjects: Subject[]): Promise<readonly string[]> {
  const { builds, notes } = await obtainParallel(spec.replace('mpi:', ''), options);
  const earlier = subjects.length;
  const opened = await openBuilds(builds, spec, options, subjects);
  for (const [at, subject] of opened.entries())
    subjects[earlier + at] = withProbes(subject, reopeningOf(builds[at]!, spec), options);
  return notes;
}

function reopeningOf({ env }: ParallelFiles, spec: string): Reopening {
  return {
    configFor(source) {
      if (!env)
        throw new UserError(
          'SCOTCH_CHECK_MPIRUN may start ranks on other machines, which cannot mark the lines that ran.',
          'Unset it.',
        );
      return parallelConfigFor(source);
    },
    async open(probed, _, options) {
      const started: Subject[] = [];
      try {
        const build = await parallelOf(probed, undefined, options, () => undefined);
        return (await openBuilds([build!], spec, options, started))[0]!;
      } catch (error) {
        await Promise.all(started.map((subject) => subject.close()));
        throw error;
      }
    },
  };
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
