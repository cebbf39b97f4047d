import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '../support/user-error.ts';
import { dependenciesOf, privateApt, unpackPackages } from './apt/private-apt.ts';
import { cached, filesBelow } from './cache/entry.ts';
import { entryName } from './cache/location.ts';
import { describeFiles } from './prebuilt/describe.ts';
import type { LibraryFiles, ObtainOptions } from './supply.ts';

/** The distribution's int32 and int64 builds, unpacked into the cache. */
export async function obtainDebian(options: ObtainOptions, parallel?: 'with PT-Scotch'): Promise<LibraryFiles[]> {
  const root = await cached(entryName(parallel ? 'mpi-debian' : 'debian'), options, async (workshop) => {
    const apt = privateApt(workshop, ['deb']);
    workshop.onProgress("Fetching the distribution's Scotch packages");
    const headers = await apt('download', 'libscotch-dev', ...(parallel ? ['libptscotch-dev'] : []));
    // The library's package has the release in its name.
    const needed = await Promise.all(headers.map((file) => dependenciesOf(workshop, file)));
    const names = new Set(needed.flat().filter((name) => /^lib(pt)?scotch-\d/.test(name)));
    await unpackPackages(workshop, [...headers, ...(await apt('download', ...names))], workshop.output);
    if (librariesIn(workshop.output).length === 0) {
      throw new UserError("This distribution's packages have no int32 or int64 build.", 'Use --target default.');
    }
    return filesBelow(workshop.output).filter((file) => /scotch-int(32|64)\/[^/]+$/.test(file));
  });
  return describeFiles(librariesIn(root), options);
}

function librariesIn(root: string): string[] {
  const lib = join(root, 'usr/lib');
  return readdirSync(lib)
    .flatMap((triplet) => ['scotch-int32', 'scotch-int64'].map((build) => join(lib, triplet, build, 'libscotch.so')))
    .filter((file) => existsSync(file));
}
