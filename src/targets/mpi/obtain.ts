import { statSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { UserError } from '../../support/user-error.ts';
import { aptInstallCommand, findProgram } from '../common/programs.ts';
import type { Obtained, ObtainOptions, ParallelFiles } from '../common/supply.ts';
import { obtain } from '../obtain.ts';
import { obtainDebian } from '../packages/debian.ts';
import { describeLibraries, describePath } from '../prebuilt/describe.ts';
import type { Library } from '../prebuilt/inspect.ts';
import { installWithCmake } from '../source/cmake.ts';
import { obtainSource } from '../source/obtain-source.ts';
import type { BuiltSpec, CmakeSpec } from '../source/origin.ts';
import type { ProbedConfig } from '../source/probed.ts';
import { parseSpec } from '../spec.ts';
import { obtainParallelConda } from './conda.ts';
import { parallelAt, parallelOf, scotchBehind } from './describe.ts';
import { OPEN_MPI } from './flavours.ts';
import { unsetOf } from './runtime.ts';

export interface ObtainedParallel {
  readonly builds: readonly ParallelFiles[];
  readonly notes: readonly string[];
}

/** PT-Scotch from the spec that follows `mpi:`, with an MPI that can run it. */
export async function obtainParallel(spec: string, options: ObtainOptions): Promise<ObtainedParallel> {
  const { libraries, notes: given, wrappers = [] } = await obtainSequential(spec, options);
  const notes = new Set(given);
  const builds: ParallelFiles[] = [];
  for (const [at, library] of libraries.entries()) {
    const build = await parallelOf(library, wrappers[at], options, (note) => notes.add(note));
    if (build) builds.push(build);
    else notes.add(`Left out: there is no libptscotch beside ${library.path}.`);
  }
  if (builds.length > 0) return { builds: builds.map((build) => withOtherWidth(build, builds)), notes: [...notes] };
  throw new UserError(
    `There is no PT-Scotch beside ${libraries[0]!.path}.`,
    'Give a folder that holds libptscotch.so and its libscotch.so, or use mpi:debian or mpi:conda:VERSION.',
  );
}

/** What a build with probes is given, so that it makes PT-Scotch as the plain build of the same spec does. */
export function parallelConfigFor({ kind }: BuiltSpec | CmakeSpec): Omit<ProbedConfig, 'width'> {
  return kind === 'cmake' ? { mpiVariables: unsetOf(OPEN_MPI.local) } : { mpicc: mpiCompiler() };
}

interface Sequential extends Obtained {
  /** For each library, the PT-Scotch that was given, where that does not lie beside it. */
  readonly wrappers?: readonly Library[];
}

async function obtainSequential(spec: string, options: ObtainOptions): Promise<Sequential> {
  const [, rest = spec, flavour = 'openmpi'] = /^(conda:.*):(openmpi|mpich)$/.exec(spec) ?? [];
  const parsed = parseSpec(rest);
  if (parsed.kind === 'debian') return { libraries: await obtainDebian(options, 'with PT-Scotch'), notes: [] };
  if (parsed.kind === 'conda')
    return { libraries: await obtainParallelConda(parsed.version, flavour, options), notes: [] };
  if (parsed.kind === 'path') return sequentialAt(parsed.path, options);
  if (parsed.kind === 'cmake')
    return describePath(await installWithCmake(parsed, options, parallelConfigFor(parsed)), options);
  if (parsed.kind === 'system' || parsed.kind === 'pypi') return obtain(rest, options);
  if (parsed.kind === 'default' || parsed.kind === 'source') return obtainSource(parsed, options, mpiCompiler());
  throw new UserError(
    `mpi:${spec} is no source of PT-Scotch.`,
    'Use mpi:debian, mpi:conda:VERSION, mpi:default, mpi:source:WHERE or mpi:PATH.',
  );
}

async function sequentialAt(path: string, options: ObtainOptions): Promise<Sequential> {
  const given = parallelAt(path);
  const pairs = given.flatMap((wrapper) => {
    const scotch = scotchBehind(wrapper);
    return scotch ? [{ wrapper, scotch }] : [];
  });
  const isParallel = given.length > 0 || /^libptscotch.*\.a$/.test(basename(path));
  if (pairs.length === 0) return describePath(isParallel && statSync(path).isFile() ? dirname(path) : path, options);
  const sequential = pairs.map(({ scotch }) => scotch);
  const libraries = await describeLibraries(sequential, options);
  return { libraries, notes: [], wrappers: pairs.map(({ wrapper }) => wrapper) };
}

function mpiCompiler(): string {
  const mpicc = findProgram(process.env.MPICC || 'mpicc');
  if (mpicc) return mpicc;
  throw new UserError(
    `PT-Scotch cannot be built without MPI's compiler, ${process.env.MPICC || 'mpicc'}.`,
    `Run: ${aptInstallCommand(['libopenmpi-dev'])}\nOr load the module of your MPI, or name its compiler in MPICC.`,
  );
}

/** The two widths of a suffixed pair must export no name twice. */
function withOtherWidth(build: ParallelFiles, all: readonly ParallelFiles[]): ParallelFiles {
  const suffixOf = ({ library }: ParallelFiles) => library.suffixes[0] ?? '';
  const other = all.find((one) => suffixOf(one) !== '' && suffixOf(one) !== suffixOf(build));
  const parallel = { ...build.library.parallel!, otherWidth: other?.library.parallel?.files };
  return { ...build, library: { ...build.library, parallel } };
}
