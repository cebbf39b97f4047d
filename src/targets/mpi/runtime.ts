import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { UserError } from '../../support/user-error.ts';
import { aptInstallCommand, findCondaClient, findProgram } from '../common/programs.ts';
import type { ObtainOptions, ParallelFiles } from '../common/supply.ts';
import { dependenciesOf } from '../prebuilt/dependencies.ts';
import { systemFolders } from '../prebuilt/folders.ts';
import type { Library } from '../prebuilt/inspect.ts';
import { obtainCondaMpi } from './conda.ts';
import { type Flavour, MPICH, OPEN_MPI } from './flavours.ts';

export type Runtime = Pick<ParallelFiles, 'mpi' | 'launcher' | 'env'>;

/** The MPI that a PT-Scotch was built for: its own, the machine's, or else conda-forge's. */
export async function runtimeFor(
  ptscotch: Library,
  options: ObtainOptions,
  note: (text: string) => void,
): Promise<Runtime> {
  const flavour = [...ptscotch.undefined].some((name) => name.startsWith('ompi_')) ? OPEN_MPI : MPICH;
  const named = ptscotch.needed.filter((name) => /^libmpi(ch|_cray|_gnu\w*)?[.-]/.test(name));
  const names = named.length > 0 ? named : flavour.libraries;
  const within = (folders: readonly string[]) =>
    folders.flatMap((folder) => names.map((name) => join(folder, name))).find(existsSync);
  const mpi =
    dependenciesOf(ptscotch).find(({ name }) => names.includes(name))?.library.path ?? within(systemFolders());
  const runtime = mpi && runtimeOf(mpi, flavour);
  if (runtime) return runtime;
  const missing = mpi ? `${flavour.title}'s mpirun` : `${flavour.title} (${names[0]})`;
  const spare = !mpi && findCondaClient() && within([join(await obtainCondaMpi(flavour.name, options), 'lib')]);
  const fallback = spare && runtimeOf(spare, flavour);
  if (!fallback) {
    const fix = `Run: ${aptInstallCommand([flavour.debianPackage])}\nOr load the module of that MPI, or name a launcher in SCOTCH_CHECK_MPIRUN.`;
    throw new UserError(`${ptscotch.path} needs ${missing}, which is not installed.`, fix);
  }
  note(`This machine has no ${flavour.title}, so conda-forge's is used.`);
  return fallback;
}

function runtimeOf(mpi: string, { name, local }: Flavour): Runtime | undefined {
  const [given, ...options] = process.env.SCOTCH_CHECK_MPIRUN?.match(/\S+/g) ?? [];
  if (given && !(given.includes('/') ? existsSync(given) : findProgram(given)))
    throw new UserError(`SCOTCH_CHECK_MPIRUN names ${given}, which is not installed.`, 'Correct it, or unset it.');
  if (given) return { mpi, launcher: [given, ...options] };
  const launchers = [`mpirun.${name}`, 'mpirun', 'mpiexec'];
  const found =
    launchers.map((launcher) => join(dirname(mpi), '../bin', launcher)).find(existsSync) ?? findProgram(...launchers);
  return found ? { mpi, launcher: [found], env: unsetOf(local) } : undefined;
}

/** A variable that the user has set wins over ours. */
export function unsetOf(variables: Readonly<Record<string, string>>): Record<string, string> {
  return Object.fromEntries(Object.entries(variables).filter(([name]) => !(name in process.env)));
}
