import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { obtain } from '../../src/targets/obtain.ts';
import { compileWrapper } from '../faults/compile.ts';

/**
 * Builds a copy of a prebuilt Scotch with a fault in it, in `folder`, and gives its path for `--target`.
 * `source` is C that defines the routines to replace; `native/faults/wrapper.h` is included before it.
 */
export async function plant(source: string, folder: string, family?: string, spec = 'debian'): Promise<string> {
  const file = join(folder, 'fault.c');
  writeFileSync(file, source);
  return (await compileWrapper([file], (await obtain(spec)).libraries[0]!.path, folder, family)).target;
}
