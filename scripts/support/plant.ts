import { writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { execa } from 'execa';
import { packagePath } from '../../src/support/package-root.ts';
import { obtain } from '../../src/targets/obtain.ts';

/**
 * Builds a copy of Scotch with a fault in it, in `folder`, and gives its path for `--target`.
 * `source` is C that defines the routines to replace; `native/faults/wrapper.h` is included before it.
 */
export async function plant(source: string, folder: string, spec = 'debian'): Promise<string> {
  const { path, header } = (await obtain(spec)).libraries[0]!;
  const [file, library] = [join(folder, 'fault.c'), join(folder, 'libscotch-planted.so')];
  writeFileSync(file, source);
  const includes = ['-I', dirname(header!), '-include', packagePath('native', 'faults', 'wrapper.h')];
  const links = ['-Wl,--no-as-needed', path, '-Xlinker', '-rpath', '-Xlinker', dirname(path), '-ldl'];
  await execa('cc', ['-shared', '-fPIC', '-O1', '-Wall', '-Werror', ...includes, file, '-o', library, ...links]);
  return library;
}
