import { existsSync, readdirSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { cached } from '../cache/entry.ts';
import { entryName } from '../cache/location.ts';
import { releases } from '../common/settings.ts';
import type { ObtainOptions } from '../common/supply.ts';
import { obtainParallel } from '../mpi/obtain.ts';

/** A 32-bit PT-Scotch for a binding whose wheel has none. */
export interface Supplied {
  readonly spec: string;
  /** By the name under which a binding looks for each. */
  readonly libraries: Readonly<Record<string, string>>;
  /** It leads mpi4py to their MPI. */
  readonly env: Readonly<Record<string, string>>;
}

/** It is conda-forge's, since Debian's is older than ScotchPy accepts. */
export async function supplyPtScotch(options: ObtainOptions): Promise<Supplied> {
  const spec = `conda:${releases().condaFallback}`;
  const { library, mpi, env } = (await obtainParallel(spec, options)).builds[0]!;
  const folder = dirname(library.path);
  // A library looks for those that it needs beside the link through which it was loaded.
  const names = readdirSync(folder).filter((name) => /\.so[.\d]*$/.test(name) && existsSync(join(folder, name)));
  const libraries = Object.fromEntries(names.map((name) => [name, join(folder, name)]));
  return { spec, libraries, env: { ...env, MPI4PY_LIBMPI: mpi } };
}

/** A folder in the cache that holds a link to each file, under its name. */
export function linkedInto(files: Readonly<Record<string, string>>, options: ObtainOptions): Promise<string> {
  return cached(entryName('links', files), options, async ({ output }) =>
    Object.entries(files).map(([name, file]) => {
      symlinkSync(file, join(output, name));
      return join(output, name);
    }),
  );
}
