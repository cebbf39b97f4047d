import { join } from 'node:path';
import { execa } from 'execa';
import tmp from 'tmp';
import { type Entry, type Fault, ROOT } from './catalog.ts';
import { type Build, compileWrapper, needsMpi } from './compile.ts';
import type { Finding } from './score.ts';

export interface Report {
  readonly results: readonly { readonly property: string; readonly cases: number }[];
  readonly targets: readonly { readonly width: number; readonly path: string }[];
  readonly findings: readonly Finding[];
}

tmp.setGracefulCleanup();

export function scratch(): string {
  return tmp.dirSync({ prefix: 'scotch-check-faults', unsafeCleanup: true }).name;
}

/** Runs the command as a user does, with an empty store. */
export async function reportOf(...args: string[]): Promise<Report> {
  const command = [join(ROOT, 'dist/src/cli/main.js'), ...args, '--store', scratch(), '--json', '-'];
  const { stdout, stderr } = await execa(process.execPath, command, { reject: false });
  if (stdout === '') throw new Error(stderr);
  return JSON.parse(stdout);
}

const supplies = new Map<string, Promise<Report>>();

/** The path of the unplanted library that an entry wraps. */
export async function realFor({ width, family }: Pick<Entry, 'width'> & Partial<Fault>): Promise<string> {
  const spec = needsMpi(family) ? 'mpi:debian' : 'debian';
  const only = needsMpi(family) ? 'distributed/partition' : 'abi/header';
  if (!supplies.has(spec)) supplies.set(spec, reportOf('--target', spec, '--only', only, '--runs', '1'));
  const { targets } = await supplies.get(spec)!;
  return targets.find((target) => target.width === width)!.path.replace(/libptscotch(?=[^/]*$)/, 'libscotch');
}

export async function buildFault(fault: Fault): Promise<Build> {
  return compileWrapper([fault.file], await realFor(fault), scratch(), fault.family);
}

/** Decoys wrap different routines, so one build holds them all. */
export async function buildDecoys(decoys: readonly Entry[], width: 32 | 64 = 32): Promise<Build> {
  const files = decoys.map(({ file }) => file);
  return compileWrapper(files, await realFor({ width }), scratch());
}

/** Runs a C program with the wrapper, if any, in front of the real library. */
export function runWith(build: Build | undefined, program: string, ...args: string[]) {
  const env = {
    LD_PRELOAD: build?.wrapper,
    SCOTCH_PTHREAD_NUMBER: '1',
    GLIBC_TUNABLES: 'glibc.malloc.tcache_count=0',
    // An MPI program is one rank, with no daemon and no network.
    OMPI_MCA_ess_singleton_isolated: '1',
    OMPI_MCA_pml: 'ob1',
    OMPI_MCA_btl: 'self',
  };
  return execa(program, args, { env, cwd: scratch(), reject: false });
}
