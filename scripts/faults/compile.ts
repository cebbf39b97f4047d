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

/** The libraries that a family needs above libscotch. The last holds its routines. */
const LAYERS: Readonly<Record<string, readonly string[]>> = {
  metis: ['libscotchmetisv5'],
  esmumps: ['libesmumps'],
  distributed: ['libptscotch'],
  parmetis: ['libptscotch', 'libptscotchparmetisv3'],
};

export function needsMpi(family = ''): boolean {
  return LAYERS[family]?.includes('libptscotch') ?? false;
}

/** Wraps `real`, a library of Debian's or conda-forge's, with these C files. */
export async function compileWrapper(sources: readonly string[], real: string, folder: string, family = '') {
  const names = ['libscotch', ...(LAYERS[family] ?? [])];
  const wrappers = names.map((name) => join(folder, `${name}-planted.so`));
  for (const [at, wrapper] of wrappers.entries()) {
    const files = at === names.length - 1 ? sources : ['-xc', '/dev/null', '-xnone'];
    await compile(['-shared', '-fPIC', '-include', 'wrapper.h', ...files], real, at === 0 ? '' : family, wrapper);
  }
  return { target: `${needsMpi(family) ? 'mpi:' : ''}${wrappers[0]}`, wrapper: wrappers.at(-1)! } satisfies Build;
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
  const layer = (LAYERS[family] ?? []).map((name) => named(name + variant)).reverse();
  const libraries = ['-Wl,--no-as-needed', ...layer, real, named('libscotcherr'), '-ldl'];
  const runPath = ['-Wl,--disable-new-dtags', '-Xlinker', '-rpath', '-Xlinker', folder];
  await execa(needsMpi(family) ? 'mpicc' : 'cc', [...flags, ...args, '-o', output, ...libraries, ...runPath]);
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
