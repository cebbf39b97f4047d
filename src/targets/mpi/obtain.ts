import { statSync } from 'node:fs';
import { dirname } from 'node:path';
import type { ParallelFiles } from '../../mpi/protocol.ts';
import { UserError } from '../../support/user-error.ts';
import { obtainDebian } from '../debian.ts';
import { obtain } from '../obtain.ts';
import { describeLibraries } from '../prebuilt/describe.ts';
import { discover } from '../prebuilt/discover.ts';
import { parseSpec } from '../spec.ts';
import type { LibraryFiles, ObtainOptions } from '../supply.ts';
import { obtainParallelConda } from './conda.ts';
import { parallelBeside } from './describe.ts';

export interface ParallelSupply {
  readonly builds: readonly ParallelFiles[];
  readonly notes: readonly string[];
}

/** PT-Scotch from the spec that follows `mpi:`, with an MPI that can run it. */
export async function obtainParallel(spec: string, options: ObtainOptions): Promise<ParallelSupply> {
  const notes = new Set<string>();
  const builds: ParallelFiles[] = [];
  const libraries = await sequentialHalves(spec, options);
  for (const library of libraries) {
    const build = await parallelBeside(library, options, (note) => notes.add(note));
    if (build) builds.push(build);
    else notes.add(`Left out: there is no libptscotch beside ${library.path}.`);
  }
  if (builds.length > 0) return { builds, notes: [...notes] };
  throw new UserError(
    `There is no PT-Scotch beside ${libraries[0]!.path}.`,
    'Give a folder that holds libptscotch.so and its libscotch.so, or use mpi:debian or mpi:conda:VERSION.',
  );
}

async function sequentialHalves(spec: string, options: ObtainOptions): Promise<readonly LibraryFiles[]> {
  const [, rest = spec, flavour = 'openmpi'] = /^(conda:.*):(openmpi|mpich)$/.exec(spec) ?? [];
  const parsed = parseSpec(rest);
  switch (parsed.kind) {
    case 'debian':
      return obtainDebian(options, 'with PT-Scotch');
    case 'conda':
      return obtainParallelConda(parsed.version, flavour, options);
    case 'path': {
      const isParallel = /libptscotch[^/]*$/.test(parsed.path) && statSync(parsed.path).isFile();
      return describeLibraries(discover(isParallel ? dirname(parsed.path) : parsed.path).libraries, options);
    }
    case 'system':
    case 'pypi':
      return (await obtain(rest, options)).libraries;
    default:
      throw new UserError(`mpi:${spec} is no source of PT-Scotch.`, 'Use mpi:debian, mpi:conda:VERSION or mpi:PATH.');
  }
}
