import { type Block, EDGES_PER_BLOCK } from '../../model/blocks.ts';
import type { LibraryFiles, ObtainOptions } from '../../targets/common/supply.ts';
import { obtainProbed } from '../../targets/source/probed.ts';
import { builtSpecOf } from '../../targets/spec-source.ts';
import type { Instrumented, Subject } from '../common/subject.ts';
import { openLibraries } from './open.ts';
import { newScratchFile } from './worker/scratch-file.ts';

/** Loads the libraries of a subject again, with the widest built with probes. A string says why that cannot be done. */
export async function openInstrumented(
  { targets }: Subject,
  files: readonly LibraryFiles[],
  options: ObtainOptions,
): Promise<(Instrumented & Pick<Subject, 'close'>) | string> {
  const { spec } = targets[0]!;
  const built = builtSpecOf(spec);
  if (!built && spec.startsWith('cmake')) return 'its own CMake files choose its flags, so it has no probes';
  if (!built) return 'it is prebuilt, and probes go in when the source is compiled';
  const target = targets.findIndex(({ width }) => width === 64);
  if (target < 0) return 'it does not load beside the 64-bit build, which has the probes';
  const { id, library, blocks } = await obtainProbed(built, options);
  const slots = Uint32Array.from(blocks, ({ slot }) => slot);
  const file = newScratchFile();
  // Writing to a mapped hole on a full disk would kill a worker with SIGBUS.
  file.write(new Uint8Array(slotsFor(blocks)));
  const probes = { slots, reachedFile: `/proc/${process.pid}/fd/${file.descriptor}` };
  const libraries = targets.map(({ path }, at) => {
    const plain = files.find((one) => one.path === path)!;
    return at === target ? { ...plain, path: library.path, layers: library.layers, probes } : plain;
  });
  const [subject] = await openLibraries(libraries, spec, [], options.signal);
  // An interrupted run closes its subjects before it makes its report.
  let last: Uint8Array | undefined;
  const reached = () => last ?? edgesIn(file.read(slotsFor(blocks)), blocks);
  const close = () => {
    const wasOpen = !last;
    last = reached();
    if (wasOpen) file.close();
    return subject!.close();
  };
  return { id, subject: subject!, target, blocks, reached, close };
}

/** The size of the file in which the probes mark these blocks. */
export function slotsFor(blocks: readonly Block[]): number {
  return blocks.at(-1)!.slot + EDGES_PER_BLOCK;
}

/** For each edge, its mark in that file. */
export function edgesIn(marks: Uint8Array, blocks: readonly Block[]): Uint8Array {
  const edges = new Uint8Array(EDGES_PER_BLOCK * blocks.length);
  for (const [number, { slot }] of blocks.entries())
    for (let at = 0; at < EDGES_PER_BLOCK; at++) edges[EDGES_PER_BLOCK * number + at] = marks[slot + at]!;
  return edges;
}
