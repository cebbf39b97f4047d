import type { Target } from '../../model/target.ts';
import { closingOnAbort } from '../../support/signals.ts';
import { UserError } from '../../support/user-error.ts';
import { launchesOf } from '../../targets/bindings/launches.ts';
import type { Launch, ObtainOptions } from '../../targets/common/supply.ts';
import { describeFiles } from '../../targets/prebuilt/describe.ts';
import type { Subject } from '../common/subject.ts';
import type { LibrarySubject } from '../library/library-subject.ts';
import { openLibraries, uniqueId } from '../library/open.ts';
import { Adapters } from './adapters.ts';
import { BindingSubject } from './binding-subject.ts';
import { whyIncomparable } from './comparing.ts';
import { GRAPH_FEATURES, type Hello } from './protocol.ts';

/** Adds a subject for each width of a binding, and gives what the user should know. */
export async function openBinding(spec: string, options: ObtainOptions, subjects: Subject[]): Promise<string[]> {
  const notes = new Set<string>();
  for (const launch of await launchesOf(spec, options)) {
    if (launch.note) notes.add(launch.note);
    const adapters = new Adapters(launch, spec);
    const close = () => adapters.close();
    await closingOnAbort(options.signal, close, async () => {
      const hello = await adapters.greet();
      const direct = await libraryOf(hello, options);
      const target = targetOf(hello, direct, spec, launch);
      subjects.push(new BindingSubject({ ...target, id: uniqueId(target.id, subjects) }, adapters, direct));
      const lacking = GRAPH_FEATURES.filter((feature) => !hello.features.includes(feature));
      if (lacking.length > 0)
        notes.add(`No case for ${hello.name} has what its adapter does not declare: ${lacking.join(', ')}.`);
      const obstacle = typeof direct === 'string' ? direct : whyIncomparable(hello, direct);
      if (obstacle) notes.add(`The results of ${hello.name} are not compared with direct calls: ${obstacle}.`);
    }).catch((error) => close().then(() => Promise.reject(error)));
  }
  return [...notes];
}

export function targetOf(
  { name, version, width }: Hello,
  direct: Subject | string,
  spec: string,
  launch: Launch,
): Target {
  const library = typeof direct === 'string' ? undefined : direct.targets[0];
  return {
    id: `${name}-${version}/${width}`,
    version: library?.version ?? version,
    width,
    suffix: library?.suffix ?? '',
    path: library?.path ?? launch.command.at(-1)!,
    spec,
    binding: { name, version, hasLibrary: library !== undefined },
  };
}

/** Opens the library that the adapter names, or says why it cannot be called directly. */
export async function libraryOf({ library, width }: Hello, options: ObtainOptions): Promise<LibrarySubject | string> {
  if (!library) return 'the adapter names no Scotch library';
  try {
    const [subject] = await openLibraries(await describeFiles([library], options), library, [], options.signal);
    if (subject!.targets[0]!.width === width) return subject!;
    await subject!.close();
    return `the adapter says that its integers have ${width} bits, and those of its library do not`;
  } catch (error) {
    if (error instanceof UserError) return `its library cannot be called directly (${error.problem})`;
    throw error;
  }
}
