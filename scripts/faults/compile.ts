import { basename, dirname, join } from 'node:path';
import { execa } from 'execa';
import { describeFiles } from '../../src/targets/prebuilt/describe.ts';
import type { LibraryFiles } from '../../src/targets/supply.ts';
import { CATALOG } from './catalog.ts';

/** A copy of Scotch with something planted in it. */
export interface Build {
  /** For `--target`. */
  readonly target: string;
  /** The library that holds the wrappers. */
  readonly wrapper: string;
}

/** The library that holds the routines of a family, where that is not libscotch. */
const LAYERS: Readonly<Record<string, string>> = { metis: 'libscotchmetisv5', distributed: 'libptscotch' };

/** Wraps `real`, one of Debian's libraries, with these C files. */
export async function compileWrapper(sources: readonly string[], real: string, folder: string, family = '') {
  const shared = (name: string, files: readonly string[], of: string) =>
    compile(['-shared', '-fPIC', '-include', 'wrapper.h', ...files], real, of, join(folder, `${name}-planted.so`));
  const layer = LAYERS[family];
  const scotch = await shared('libscotch', layer ? ['-xc', '/dev/null', '-xnone'] : sources, '');
  const wrapper = layer ? await shared(layer, sources, family) : scotch;
  return { target: family === 'distributed' ? `mpi:${scotch}` : scotch, wrapper } satisfies Build;
}

/** Compiles and links against `real`, and against the layer that the family needs. */
export async function compile(args: readonly string[], real: string, family: string, output: string): Promise<string> {
  const folder = dirname(real);
  const [{ header, preload, layers = {} }] = (await describeFiles([real], {})) as [LibraryFiles];
  const flags = ['-O1', '-Wall', '-Werror', '-I', CATALOG, '-I', dirname(header!)];
  const parallel = join(folder, basename(real).replace(/^libscotch(_64)?.*/, 'libptscotch$1.so'));
  const layer = { metis: [layers.metis5!], distributed: [parallel] }[family] ?? [];
  const errors = preload.filter((file) => file.includes('scotcherr'));
  const libraries = ['-Wl,--no-as-needed', ...layer, real, ...errors, '-ldl'];
  const runPath = ['-Wl,--disable-new-dtags', '-Xlinker', '-rpath', '-Xlinker', folder];
  await execa(family === 'distributed' ? 'mpicc' : 'cc', [...flags, ...args, '-o', output, ...libraries, ...runPath]);
  return output;
}
