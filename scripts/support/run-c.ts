import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import type { Linkage } from '../../src/model/linkage.ts';
import type { Layer } from '../../src/model/routines/roles.ts';
import { commandFor } from '../../src/render/c/command.ts';
import { linkagesOf } from '../../src/targets/linkage/linkages.ts';

export { POISONED } from '../../src/render/c/command.ts';

/** What a C program exits with when it could not get as far as the defect. */
export const SET_UP_FAILED = 77;

const STRICT = '-Wall -Werror';
const ISO = '-std=c99 -pedantic -Wextra';
/** A defect may take an address for a size, and a poisoned heap then fills gigabytes. Sanitizers and MPI reserve more. */
const LIMIT_MEMORY = `ulimit -S -v ${2 * 1024 ** 2}; `;

const linkages = new Map<string, ReturnType<typeof linkagesOf>>();

/**
 * Compiles a C or Fortran program in `folder` against one width of a target, runs it, and gives its exit status or its signal.
 * Its comment says which METIS it calls, on how many ranks it runs, and whether it is ISO C99.
 */
export async function compileAndRun(source: string, spec: string, folder: string, { width = 32, env = {} } = {}) {
  const linkage = [...(await keptLinkagesOf(spec)).values()].at(width === 64 ? -1 : 0)!;
  const ranks = Number(/mpirun\S* -n (\d+)/.exec(source)?.[1] ?? 0);
  if (linkage.mpi && ranks === 0) throw new Error('The program has no "mpirun -n" line.');
  const isFortran = source.startsWith('!');
  const file = isFortran ? 'case.f90' : 'case.c';
  const { build, run } = commandFor(
    source,
    {
      form: isFortran ? 'fortran' : 'guarded',
      ranks,
      layers: layersOf(source),
      callsOtherWidth: source.includes('otherPath'),
    },
    linkage,
  );
  writeFileSync(join(folder, file), source);
  const inC = source.includes(' -std=c99 case.c') ? `${STRICT} ${ISO}` : STRICT;
  const flags = isFortran ? wrapperRenames(source, linkage) : inC;
  await execa('bash', ['-c', build.replace(` ${file} `, ` ${flags} ${file} `)], { cwd: folder });
  const limit = linkage.isSanitized || linkage.mpi ? '' : LIMIT_MEMORY;
  const { exitCode, signal, stderr } = await execa('bash', ['-c', limit + run], {
    env: { TMPDIR: folder, ...env },
    cwd: folder,
    stdin: 'ignore',
    reject: false,
  });
  return { status: signal ?? exitCode, stderr };
}

/** To read a release's libraries takes longer than to compile a program. A path may hold another build by now. */
function keptLinkagesOf(spec: string) {
  if (spec.includes('/') || !linkages.has(spec)) linkages.set(spec, linkagesOf(spec));
  return linkages.get(spec)!;
}

function layersOf(source: string): Layer[] {
  if (/parmetis_v3/i.test(source)) return ['parmetis'];
  if (/\b(c_|via_)?esmumpsv?f?\(/.test(source)) return ['esmumps'];
  if (!/metis_/i.test(source)) return [];
  return [/scotchmetisv3(?!-)/.test(source) ? 'metis3' : 'metis5'];
}

/** A reproduction is written without a suffix. An emitted program has its target's already. */
function wrapperRenames(source: string, { suffix }: Linkage): string {
  if (!suffix || source.includes('Written by scotch-check')) return '';
  return ['-cpp', ...[...new Set(source.match(/\bscotchf\w+/g))].map((name) => `-D${name}=${name}${suffix}`)].join(' ');
}
