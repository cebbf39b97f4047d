import { dirname } from 'node:path';
import { ranksOf } from '../../model/distribution.ts';
import type { Linkage, SharedFile } from '../../model/linkage.ts';
import type { Program } from '../../model/program.ts';
import { routines } from '../../model/routines/index.ts';
import type { Layer, Routine } from '../../model/routines/roles.ts';
import { shellWord } from '../style.ts';
import type { Form } from './form.ts';
import { PARALLEL_TYPES, wordsOf } from './runtime.ts';

/** One thread, and a heap on which a read of unset or freed memory cannot pass by luck. */
export const POISONED = {
  SCOTCH_PTHREAD_NUMBER: '1',
  MALLOC_PERTURB_: '170',
  GLIBC_TUNABLES: 'glibc.malloc.tcache_count=0',
};

/** Leaks have a check of their own. The allocator poisons memory and returns null as it does in a worker. */
const SANITIZED = {
  ASAN_OPTIONS:
    'detect_leaks=0:allocator_may_return_null=1:max_allocation_size_mb=2048:malloc_fill_byte=85:max_malloc_fill_size=1048576',
};

/** Holds links to the libraries that the loader could not be pointed to. */
const LINKS = 'case.lib';

const SOURCES = {
  plain: ['-std=c99', 'case.c'],
  guarded: ['case.c'],
  fortran: ['-ffree-line-length-none', 'case.f90'],
};

const LAYER_LIBRARIES = {
  metis3: 'scotchmetisv3',
  metis5: 'scotchmetisv5',
  esmumps: 'esmumps',
  parmetis: 'ptscotchparmetisv3',
};

export interface Needs {
  readonly form: Form['name'] | 'fortran';
  readonly ranks: number;
  readonly layers: readonly Layer[];
  readonly callsOtherWidth: boolean;
}

/** Shell text that compiles `case.c` or `case.f90` in the current folder and runs it. */
export interface Command {
  readonly build: string;
  /** Assignments that make a failure surer, which a test suite may lack. */
  readonly settings: string;
  readonly run: string;
}

export function commandText({ build, settings, run }: Command): string {
  return `${build} && ${settings}${run}`;
}

export function needsOf(program: Program, form: Needs['form']): Needs {
  const layers = [...new Set(program.flatMap(({ routine }) => (routines[routine] as Routine).layer ?? []))];
  return { form, layers, ranks: ranksOf(program), callsOtherWidth: program.some(({ library }) => library) };
}

/** Without a linkage, it is for a Scotch without a suffix that the compiler finds by itself. */
export function commandFor(code: string, needs: Needs, linkage?: Linkage): Command {
  // The guarded form sets these for itself.
  const settings = needs.form === 'guarded' ? '' : assignments(POISONED);
  const start = [...SOURCES[needs.form], '-o', 'case'];
  return { settings, ...(linkage ? linked(start, code, needs, linkage) : installed(start, needs)) };
}

function installed(start: readonly string[], { form, ranks, layers }: Needs) {
  const above = layers.filter((layer) => layer !== 'parallel').map((layer) => `-l${LAYER_LIBRARIES[layer]}`);
  const scotch = [...above, ...(ranks > 0 ? ['-lptscotch', '-lscotch', '-lptscotcherr'] : ['-lscotch', '-lscotcherr'])];
  // Debian keeps the headers in a folder of their own.
  const flags = [...start, '-I/usr/include/scotch', '-Wl,--no-as-needed', ...scotch, '-lm', '-ldl', '-pthread'];
  return {
    build: words([compilerFor(form, ranks > 0 ? 'mpicc' : undefined), ...flags]),
    run: ranks > 0 ? `mpirun -n ${ranks} ./case` : './case',
  };
}

function linked(start: readonly string[], code: string, needs: Needs, linkage: Linkage) {
  const { include, isSanitized, other, mpi } = linkage;
  const libraries = [...needs.layers.flatMap((layer) => linkage.layers[layer] ?? []), ...linkage.linked];
  const { folders, links } = loaderPath([...libraries, ...linkage.needed]);
  const compile = words([
    compilerFor(needs.form, mpi?.compiler),
    ...start,
    ...(isSanitized ? ['-g', '-fsanitize=address,undefined'] : []),
    `-I${include}`,
    ...(needs.form === 'fortran' ? [] : renames(code, needs, linkage)),
    '-Wl,--no-as-needed,--allow-shlib-undefined',
    ...new Set(libraries.map(({ path }) => path)),
    ...linkage.system.map((file) => (file.startsWith('libm.') ? '-lm' : `-l:${file}`)),
    ...['-ldl', '-pthread'],
  ]);
  // conda-forge's wrappers would look for conda-forge's compiler.
  const wrapped = mpi
    ? assignments(
        needs.form === 'fortran' ? { OMPI_FC: 'gfortran', MPICH_FC: 'gfortran' } : { OMPI_CC: 'cc', MPICH_CC: 'cc' },
      )
    : '';
  const env = {
    ...mpi?.env,
    ...(isSanitized && SANITIZED),
    ...(folders.length > 0 && { LD_LIBRARY_PATH: folders.join(':') }),
  };
  const launcher = mpi ? [...mpi.launcher, '-n', String(needs.ranks || 1)] : [];
  return {
    build: [wrapped + compile, ...links].join(' && '),
    run: assignments(env) + words([...launcher, './case', ...(needs.callsOtherWidth && other ? [other] : [])]),
  };
}

function compilerFor(form: Needs['form'], mpicc: string | undefined): string {
  return form === 'fortran' ? (mpicc?.replace(/mpicc(?=[^/]*$)/, 'mpif90') ?? 'gfortran') : (mpicc ?? 'cc');
}

/** Gives the names of a program their suffix, unless the program does that for itself. */
function renames(code: string, { ranks }: Needs, { suffix, declared, exported }: Linkage): string[] {
  const used = wordsOf(code);
  if (suffix === '' || used.has('SCOTCH_NUMMAX_32')) return [];
  return [...new Set([...used, ...(ranks > 0 ? PARALLEL_TYPES : [])])].flatMap((name) => {
    const suffixed = name + suffix;
    if (!declared.has(suffixed) && !exported.has(suffixed)) return [];
    return exported.has(name) && !exported.has(suffixed) ? [`-D${suffixed}=${name}`] : [`-D${name}=${suffixed}`];
  });
}

/** The loader splits its path at `:` and `;` and expands `$`, so a library in such a folder is reached by a link. */
function loaderPath(files: readonly SharedFile[]): { folders: string[]; links: string[] } {
  const named = [
    ...new Map(files.toReversed().flatMap((file) => (file.soname ? [[file.soname, file]] : []))).values(),
  ].reverse();
  const awkward = named.filter(({ path, isFindable }) => !isFindable || /[:;$]/.test(dirname(path)));
  const folders = [...new Set(named.filter((file) => !awkward.includes(file)).map(({ path }) => dirname(path)))];
  if (awkward.length === 0) return { folders, links: [] };
  const links = awkward.map(({ path, soname }) => words(['ln', '-sf', path, `${LINKS}/${soname}`]));
  return { folders: [LINKS, ...folders], links: [`mkdir -p ${LINKS}`, ...links] };
}

function assignments(env: Readonly<Record<string, string>>): string {
  return Object.entries(env)
    .map(([name, value]) => `${name}=${word(value)} `)
    .join('');
}

function words(texts: readonly string[]): string {
  return texts.map(word).join(' ');
}

/** It is quoted in pieces where it would otherwise end a C comment, start one or form a trigraph. */
function word(text: string): string {
  return text
    .split(/(?<=\*)(?=\/)|(?<=\/)(?=\*)|(?<=\?)(?=\?)/)
    .map(shellWord)
    .join('');
}
