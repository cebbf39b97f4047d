import { dirname, join } from 'node:path';
import type { ParallelFiles } from '../../mpi/protocol.ts';
import { dependenciesOf } from '../prebuilt/dependencies.ts';
import { namesIn } from '../prebuilt/folders.ts';
import { inspect, type Library, roleOf } from '../prebuilt/inspect.ts';
import { preloadFor } from '../prebuilt/preload.ts';
import type { LibraryFiles, ObtainOptions } from '../supply.ts';
import { runtimeFor } from './runtime.ts';

/** The PT-Scotch in the folder of a Scotch, or a wrapper there that links to it, and what running it takes. */
export async function parallelBeside(
  library: LibraryFiles,
  options: ObtainOptions,
  note: (text: string) => void,
): Promise<ParallelFiles | undefined> {
  const folder = dirname(library.path);
  const found = namesIn(folder)
    .filter((name) => /^libptscotch(?![a-z]).*\.so[.\d]*$/.test(name))
    .map((name) => inspect(join(folder, name)))
    .filter((file) => file.kind === 'library');
  const isReal = ({ defined }: Library) => defined.has(`SCOTCH_dgraphInit${library.suffixes[0] ?? ''}`);
  const behind = (file: Library) => dependenciesOf(file).map((dependency) => dependency.library);
  const chosen = found.find((file) => behind(file).some(isReal)) ?? found.find(isReal);
  if (!chosen) return undefined;
  const real = behind(chosen).find(isReal) ?? chosen;
  // Its error library calls MPI, so it is loaded in ranks alone.
  const siblings = dependenciesOf(chosen).filter(
    (one) => one.foundBy === 'sibling' && roleOf(one.library) === 'accessory' && one.library.path !== real.path,
  );
  const preload = [
    ...(await preloadFor(real, [], library.suffixes, options)),
    ...siblings.map((sibling) => sibling.library.path),
  ];
  return {
    library: { ...library, layers: { parallel: chosen.path } },
    preload,
    ...(await runtimeFor(real, options, note)),
  };
}
