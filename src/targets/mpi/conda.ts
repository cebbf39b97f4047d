import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '../../support/user-error.ts';
import { cached, filesBelow } from '../cache/entry.ts';
import { entryName } from '../cache/location.ts';
import { condaClientFor, createPrefix, searchConda } from '../conda.ts';
import { offersOf } from '../conda-offers.ts';
import { describeFiles } from '../prebuilt/describe.ts';
import type { LibraryFiles, ObtainOptions } from '../supply.ts';

const ESSENTIAL = /\/(lib\/lib(mpi|(pt)?scotch)[^/]*\.so[.\d]*|bin\/mpirun)$/;

/** A whole prefix, with its own MPI, for each width offered. */
export async function obtainParallelConda(
  version: string,
  flavour: string,
  options: ObtainOptions,
): Promise<LibraryFiles[]> {
  const folder = await cached(entryName(`mpi-conda-${version}-${flavour}`), options, async (workshop) => {
    const client = condaClientFor(`mpi:conda:${version}`);
    workshop.onProgress(`Looking up PT-Scotch ${version} on conda-forge`);
    for (const { width, constraint } of offersOf(
      version,
      await searchConda(workshop, client, 'libptscotch'),
      'libptscotch',
    )) {
      workshop.onProgress(`Installing PT-Scotch ${version}, ${width}-bit, with ${flavour}, from conda-forge`);
      await createPrefix(
        workshop,
        client,
        join(workshop.output, `int${width}`),
        [`libptscotch${constraint}`, flavour],
        [`ptscotch${constraint}`, `scotch${constraint}`],
      );
    }
    return filesBelow(workshop.output).filter((file) => ESSENTIAL.test(file));
  });
  const files = ['int32', 'int64'].map((prefix) => join(folder, prefix, 'lib/libscotch.so')).filter(existsSync);
  if (files.length === 0)
    throw new UserError(`conda-forge's PT-Scotch ${version} came without libscotch.`, 'Use another release.');
  return describeFiles(files, options);
}

/** For a PT-Scotch that needs an MPI which the machine lacks. Gives the prefix. */
export function obtainCondaMpi(flavour: string, options: ObtainOptions): Promise<string> {
  return cached(entryName(`conda-${flavour}`), options, async (workshop) => {
    workshop.onProgress(`Installing ${flavour} from conda-forge`);
    await createPrefix(workshop, condaClientFor(flavour), join(workshop.output, 'prefix'), [flavour]);
    return filesBelow(workshop.output).filter((file) => ESSENTIAL.test(file));
  }).then((folder) => join(folder, 'prefix'));
}
