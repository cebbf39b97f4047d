import { writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { execa } from 'execa';
import { obtain } from '../../src/targets/obtain.ts';

/** What a C program exits with when it could not get as far as the defect. */
export const SET_UP_FAILED = 77;

/** Keeps a stray read from passing by luck. */
export const POISONED = {
  SCOTCH_PTHREAD_NUMBER: '1',
  MALLOC_PERTURB_: '170',
  GLIBC_TUNABLES: 'glibc.malloc.tcache_count=0',
};

/** Compiles a program in `folder` against one width of a target, runs it, and gives its exit status or its signal. */
export async function compileAndRun(source: string, spec: string, folder: string, { width = 32, env = {} } = {}) {
  const { libraries } = await obtain(spec);
  const { path, header, preload, layers = {} } = libraries.at(width === 64 ? -1 : 0)!;
  const program = join(folder, 'case');
  writeFileSync(`${program}.c`, source);
  const metis = source.includes('METIS_') ? [source.includes('-lscotchmetisv3') ? layers.metis3! : layers.metis5!] : [];
  const linked = [...metis, path, ...preload.filter((file) => file.startsWith('/')), '-lm', '-ldl', '-pthread'];
  const flags = ['-Wall', '-Werror', '-I', dirname(header!), '-Wl,--no-as-needed'];
  await execa('cc', [...flags, `${program}.c`, '-o', program, ...linked]);
  const other = libraries.at(width === 64 ? 0 : -1)!.path;
  const { exitCode, signal, stderr } = await execa(program, source.includes('otherPath') ? [other] : [], {
    env: { LD_LIBRARY_PATH: dirname(path), ...env },
    cwd: dirname(program),
    reject: false,
  });
  return { status: signal ?? exitCode, stderr };
}
