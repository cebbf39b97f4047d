import { readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { execa } from 'execa';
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

/** Wraps `real`, a library of Debian's or conda-forge's, with these C files. */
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
  const { include, variant } = layoutOf(real);
  const flags = ['-O1', '-Wall', '-Werror', '-I', CATALOG, '-I', include];
  const named = (stem: string) => {
    const files = readdirSync(folder).filter((name) => name.startsWith(`${stem}.so`));
    return join(folder, files.sort()[0] ?? `${stem}.so`);
  };
  const layer = LAYERS[family] ? [named(LAYERS[family] + variant)] : [];
  const libraries = ['-Wl,--no-as-needed', ...layer, real, named('libscotcherr'), '-ldl'];
  const runPath = ['-Wl,--disable-new-dtags', '-Xlinker', '-rpath', '-Xlinker', folder];
  await execa(family === 'distributed' ? 'mpicc' : 'cc', [...flags, ...args, '-o', output, ...libraries, ...runPath]);
  return output;
}

/** Up to Debian 13, TRIPLET/scotch-int64/ uses include/scotch-int64/. Later, libscotch_64i uses include/scotch_64i/. */
function layoutOf(real: string): { include: string; variant: string } {
  const folder = dirname(real);
  if (basename(folder).startsWith('scotch-'))
    return { include: join(folder, '../../../include', basename(folder)), variant: '' };
  if (basename(folder) === 'lib') return { include: join(folder, '../include'), variant: '' };
  const variant = /^libscotch(_64i?)\./.exec(basename(real))?.[1] ?? '';
  return { include: join(folder, '../../include', `scotch${variant}`), variant };
}
