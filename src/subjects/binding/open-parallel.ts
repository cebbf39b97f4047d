import { closingOnAbort } from '../../support/signals.ts';
import { UserError } from '../../support/user-error.ts';
import { launchesOf } from '../../targets/bindings/launches.ts';
import type { ObtainOptions } from '../../targets/common/supply.ts';
import { obtainParallel } from '../../targets/mpi/obtain.ts';
import type { Subject } from '../common/subject.ts';
import { uniqueId } from '../library/open.ts';
import { openBuilds } from '../mpi/open.ts';
import { adapterRanks } from './adapter-ranks.ts';
import { Adapters } from './adapters.ts';
import { targetOf } from './open.ts';
import { ParallelBinding, whyRanksAreIncomparable } from './parallel-binding.ts';

/** Adds a subject for each width of `mpi:binding:NAME`. Its adapter first runs alone, to name its PT-Scotch. */
export async function openParallelBinding(
  spec: string,
  options: ObtainOptions,
  subjects: Subject[],
): Promise<string[]> {
  const notes: string[] = [];
  for (const launch of await launchesOf(spec, options)) {
    const adapters = new Adapters(launch, spec);
    const opened: Subject[] = [];
    const close = () => Promise.all([adapters, ...opened].map((one) => one.close()));
    await closingOnAbort(options.signal, close, async () => {
      const hello = await adapters.greet();
      if (!hello.library || hello.ranks === undefined)
        throw new UserError(
          `The adapter of ${spec} is not one for MPI.`,
          'Its hello must have "rank", "ranks", and its libptscotch as "library". See docs/adapters.md.',
        );
      const { builds, notes: ofBuild } = await obtainParallel(hello.library, options);
      const [direct] = await openBuilds(builds.slice(0, 1), hello.library, options, opened);
      const ranks = direct!.with(adapterRanks(launch, hello, spec));
      opened.push(ranks);
      const target = targetOf(hello, direct!, spec, launch);
      subjects.push(
        new ParallelBinding({ ...target, id: uniqueId(`mpi-${target.id}`, subjects) }, adapters, ranks, direct!),
      );
      const obstacle = whyRanksAreIncomparable(hello, direct!);
      notes.push(...ofBuild, ...(launch.note ? [launch.note] : []));
      if (obstacle) notes.push(`The results of ${hello.name} are not compared with direct calls: ${obstacle}.`);
    }).catch((error) => close().then(() => Promise.reject(error)));
  }
  return [...new Set(notes)];
}
