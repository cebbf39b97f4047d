import { writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { execa } from 'execa';
import { obtainParallel } from '../../src/targets/mpi/obtain.ts';
import { obtain } from '../../src/targets/obtain.ts';

/** What a C program exits with when it could not get as far as the defect. */
export const SET_UP_FAILED = 77;

/** Keeps a read of uninitialised or freed memory from passing by luck. */
export const POISONED = {
  SCOTCH_PTHREAD_NUMBER: '1',
  MALLOC_PERTURB_: '170',
  GLIBC_TUNABLES: 'glibc.malloc.tcache_count=0',
};

/** Compiles a program in `folder` against one width of a target, runs it, and gives its exit status or its signal. */
export async function compileAndRun(source: string, spec: string, folder: string, { width = 32, env = {} } = {}) {
  if (spec.startsWith('mpi:')) return compileAndLaunch(source, spec, folder, { width, env });
  const { libraries } = await obtain(spec);
  const { path, header, preload, layers = {}, sanitizer } = libraries.at(width === 64 ? -1 : 0)!;
  const program = join(folder, 'case');
  writeFileSync(`${program}.c`, source);
  const metis = source.includes('METIS_') ? [source.includes('-lscotchmetisv3') ? layers.metis3! : layers.metis5!] : [];
  const linked = [...metis, path, ...preload.filter((file) => file.startsWith('/')), '-lm', '-ldl', '-pthread'];
  const flags = ['-Wall', '-Werror', '-I', dirname(header!), '-Wl,--no-as-needed'];
  if (sanitizer) flags.push('-fsanitize=address,undefined');
  await execa('cc', [...flags, `${program}.c`, '-o', program, ...linked]);
  const other = libraries.at(width === 64 ? 0 : -1)!.path;
  const { exitCode, signal, stderr } = await execa(program, source.includes('otherPath') ? [other] : [], {
    env: { LD_LIBRARY_PATH: dirname(path), ASAN_OPTIONS: 'detect_leaks=0', ...env },
    cwd: dirname(program),
    reject: false,
  });
  return { status: signal ?? exitCode, stderr };
}

/** The same under MPI, on as many ranks as the `mpirun` line in the program's comment says. */
async function compileAndLaunch(source: string, spec: string, folder: string, { width = 32, env = {} }) {
  const ranks = /mpirun -n (\d+)/.exec(source)?.[1];
  if (!ranks) throw new Error('The program has no "mpirun -n" line.');
  const build = (await obtainParallel(spec.slice('mpi:'.length), {})).builds.at(width === 64 ? -1 : 0)!;
  const { path, header, preload, layers, sanitizer } = build.library;
  const [launcher, ...options] = build.launcher;
  const program = join(folder, 'case');
  writeFileSync(`${program}.c`, source);
  const own = [...build.preload, ...preload].filter((file) => file.startsWith('/'));
  const flags = ['-Wall', '-Werror', '-I', dirname(header!), '-Wl,--no-as-needed'];
  if (sanitizer) flags.push('-fsanitize=address,undefined');
  const compiler = join(dirname(launcher), basename(launcher).replace(/^mpi(run|exec)/, 'mpicc'));
  // conda-forge's wrappers would look for conda-forge's compiler.
  await execa(compiler, [...flags, `${program}.c`, '-o', program, layers!.parallel!, path, ...own, '-lm', '-ldl'], {
    env: { OMPI_CC: 'cc', MPICH_CC: 'cc' },
  });
  const { exitCode, signal, stderr } = await execa(launcher, [...options, '-n', ranks, program], {
    env: { LD_LIBRARY_PATH: dirname(path), TMPDIR: folder, ASAN_OPTIONS: 'detect_leaks=0', ...build.env, ...env },
    cwd: folder,
    stdin: 'ignore',
    reject: false,
  });
  return { status: signal ?? exitCode, stderr };
}
