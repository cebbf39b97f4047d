import { join } from 'node:path';
import { UserError } from '../../support/user-error.ts';
import { cached, filesBelow } from '../cache/entry.ts';
import { entryName } from '../cache/location.ts';
import type { LibraryFiles, ObtainOptions } from '../common/supply.ts';
import { condaClientFor, createPrefix, librariesInPrefixes, searchConda } from '../packages/conda.ts';
import { offersOf } from '../packages/conda-offers.ts';
import { describeFiles } from '../prebuilt/describe.ts';

const ESSENTIAL = /\/(lib\/lib(mpi|(pt)?scotch)[^/]*\.so[.\d]*|bin\/mpirun)$/;

/** A whole prefix, with its own MPI, for each width offered. */
export async function obtainParallelConda(
  version: string,
  flavour: string,
  options: ObtainOptions,
): Promise<LibraryFiles[]> {
  const folder = await cached(entryName(`mpi-conda-${version}-${flavour}`), options, async (workspace) => {
    const client = condaClientFor(`mpi:conda:${version}`);
    workspace.onProgress(`Looking up PT-Scotch ${version} on conda-forge`);
    const builds = await searchConda(workspace, client, 'libptscotch');
    for (const { width, constraint } of offersOf(version, builds, 'libptscotch')) {
      workspace.onProgress(`Installing PT-Scotch ${version}, ${width}-bit, with ${flavour}, from conda-forge`);
      const prefix = join(workspace.output, `int${width}`);
      const headers = [`ptscotch${constraint}`, `scotch${constraint}`];
      await createPrefix(workspace, client, prefix, [`libptscotch${constraint}`, flavour], headers);
    }
    return filesBelow(workspace.output).filter((file) => ESSENTIAL.test(file));
  });
  const files = librariesInPrefixes(folder);
  if (files.length === 0)
    throw new UserError(`conda-forge's PT-Scotch ${version} came without libscotch.`, 'Use another release.');
  return describeFiles(files, options);
}

/** For a PT-Scotch that needs an MPI which the machine lacks. Gives the prefix. */
export function obtainCondaMpi(flavour: string, options: ObtainOptions): Promise<string> {
  return cached(entryName(`conda-${flavour}`), options, async (workspace) => {
    workspace.onProgress(`Installing ${flavour} from conda-forge`);
    await createPrefix(workspace, condaClientFor(flavour), join(workspace.output, 'prefix'), [flavour]);
    return filesBelow(workspace.output).filter((file) => ESSENTIAL.test(file));
  }).then((folder) => join(folder, 'prefix'));
}
