import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '../../support/user-error.ts';
import { dependenciesOf, privateApt, unpackPackages } from '../apt/private-apt.ts';
import { cached, filesBelow } from '../cache/entry.ts';
import { entryName } from '../cache/location.ts';
import type { LibraryFiles, ObtainOptions } from '../common/supply.ts';
import { describeFiles } from '../prebuilt/describe.ts';

/** After Debian 13, the width is in the name. Where both exist, only `64i` has 64-bit integers; `64` has such indices. */
const WIDE_NAMES = ['64i', '64'];
const ESSENTIAL = /(scotch-int(32|64)|include\/scotch(_64i?)?)\/[^/]+$|-linux-\w+\/lib[^/]+\.so[.\d]*$/;

/** The distribution's 32-bit and 64-bit builds, unpacked into the cache. */
export async function obtainDebian(options: ObtainOptions, parallel?: 'with PT-Scotch'): Promise<LibraryFiles[]> {
  const root = await cached(entryName(parallel ? 'mpi-debian' : 'debian'), options, async (workspace) => {
    const apt = privateApt(workspace, ['deb']);
    const stems = ['libscotch', ...(parallel ? ['libptscotch'] : [])];
    const fetched = new Set<string>();
    const fetch = async (wanted: readonly string[]): Promise<void> => {
      const names = [...new Set(wanted)].filter((name) => !fetched.has(name));
      if (names.length === 0) return;
      for (const name of names) fetched.add(name);
      const files = await apt('download', ...names);
      await unpackPackages(workspace, files, workspace.output);
      // A library's package has the release in its name.
      const needed = await Promise.all(files.map((file) => dependenciesOf(workspace, file)));
      await fetch(needed.flat().filter((name) => /^lib(pt)?scotch/.test(name)));
    };
    workspace.onProgress("Fetching the distribution's Scotch packages");
    await fetch(stems.map((stem) => `${stem}-dev`));
    for (const wide of WIDE_NAMES) {
      if (librariesIn(workspace.output).length > 1) break;
      await fetch(stems.map((stem) => `${stem}-${wide}-dev`)).catch((error) => {
        if (!(error instanceof UserError && error.problem.includes('Unable to locate package'))) throw error;
      });
    }
    if (librariesIn(workspace.output).length === 0) {
      throw new UserError("This distribution's packages have no int32 or int64 build.", 'Use --target default.');
    }
    return filesBelow(workspace.output).filter((file) => ESSENTIAL.test(file));
  });
  return describeFiles(librariesIn(root), options);
}

/** The 32-bit library, and then the 64-bit one. */
export function librariesIn(root: string): string[] {
  const lib = join(root, 'usr/lib');
  const firstOf = (names: readonly string[]) =>
    names.flatMap((name) => readdirSync(lib).map((triplet) => join(lib, triplet, name))).find(existsSync) ?? [];
  return [
    firstOf(['scotch-int32/libscotch.so', 'libscotch.so']),
    firstOf(['scotch-int64/libscotch.so', ...WIDE_NAMES.map((wide) => `libscotch_${wide}.so`)]),
  ].flat();
}
