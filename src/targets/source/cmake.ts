import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { digest } from '../../support/digest.ts';
import { UserError } from '../../support/user-error.ts';
import { provideParserTools } from '../apt/parser-tools.ts';
import { cached, filesBelow } from '../cache/entry.ts';
import { entryName } from '../cache/location.ts';
import { aptInstallCommand, findProgram } from '../common/programs.ts';
import { runTool } from '../common/run-tool.ts';
import type { ObtainOptions, Workspace } from '../common/supply.ts';
import { cmakeProbeOptions, probeSettings } from '../coverage/probes.ts';
import { textOf } from '../prebuilt/folders.ts';
import { fetchTree } from './git.ts';
import type { BuiltSpec, CmakeSpec } from './origin.ts';
import { readSource, type Source } from './read-source.ts';
import { digestOf, findRoot } from './snapshot.ts';
import { obtainSourceTree } from './source-tree.ts';
import { digestOfFile, unpackTree } from './tarball.ts';

/** CMake reads these, so they are part of what was asked for. */
const VARIABLES = ['CC', 'FC', 'CFLAGS', 'FFLAGS', 'LDFLAGS', 'MPI_HOME'];
const CMAKE_FILE = /(CMakeLists\.txt|\.cmake(\.in)?)$/;
const COMPILER_OPTION = /^-DCMAKE_C_COMPILER(:\w+)?=/;
const FIX = `Check the options. Scotch's CMake files need a Fortran compiler too: ${aptInstallCommand(['gfortran'])}`;

interface CmakeConfig {
  /**
   * PT-Scotch is only built with these. They must let mpiexec start three ranks: where it cannot, CMake silently leaves
   * out threads under MPI.
   */
  readonly mpiVariables?: Readonly<Record<string, string>> | undefined;
  /** With a probe in each basic block. */
  readonly probed?: boolean;
}

/** The prefix in which the tree's own CMake files install it. */
export async function installWithCmake(
  { source: spec, options: own }: CmakeSpec,
  options: ObtainOptions,
  { mpiVariables, probed }: CmakeConfig = {},
): Promise<string> {
  const source = await readSource(spec, options);
  const settings = [`-DBUILD_PTSCOTCH=${mpiVariables ? 'ON' : 'OFF'}`, ...own];
  const inputs = [
    digestOf(source.snapshot),
    buildFilesOf(spec, source),
    settings,
    Object.keys(mpiVariables ?? {}),
    VARIABLES.map((name) => process.env[name]),
    ...(probed ? [probeSettings()] : []),
  ];
  return cached(entryName(`cmake-${source.snapshot.version}`, ...inputs), options, async (workspace) => {
    if (!findProgram('cmake'))
      throw new UserError(`${source.name} cannot be built without cmake.`, `Run: ${aptInstallCommand(['cmake'])}`);
    const root = findRoot(await wholeTree(workspace, spec, source), source.name);
    if (!textOf(join(root, 'CMakeLists.txt')))
      throw new UserError(
        `${source.name} has no CMakeLists.txt. Releases before 7.0.0 have none.`,
        'Leave out cmake:.',
      );
    const env = { ...mpiVariables, ...(await provideParserTools(workspace)), MAKEFLAGS: '' };
    const cmake = (...words: string[]) => runTool(workspace, ['cmake', ...words], { env, fix: FIX });
    workspace.onProgress(
      `Building Scotch ${source.snapshot.version} with CMake${probed ? ', with coverage probes' : ''}`,
    );
    const compiler = own.findLast((option) => COMPILER_OPTION.test(option))?.replace(COMPILER_OPTION, '');
    const probes = probed ? await cmakeProbeOptions(workspace, compiler) : [];
    await cmake('-S', root, '-B', 'build', ...settings, ...probes, `-DCMAKE_INSTALL_PREFIX=${workspace.output}`);
    await cmake('--build', 'build', '--parallel', String(availableParallelism()));
    await cmake('--install', 'build');
    return filesBelow(workspace.output);
  });
}

/** Changes with what the build reads beside the sources. */
function buildFilesOf(spec: BuiltSpec, { name, commit }: Source): string | undefined {
  if (spec.kind === 'default' || spec.origin.kind === 'git') return commit;
  if (spec.origin.kind === 'tarball') return digestOfFile(spec.origin.path);
  const files = filesBelow(findRoot(name, name), (entry) => /^(\.|CMakeFiles$)/.test(entry.name));
  return digest(
    files.filter((file) => CMAKE_FILE.test(file)).map((file) => readFileSync(file, 'latin1')),
    20,
  );
}

function wholeTree(workspace: Workspace, spec: BuiltSpec, { commit }: Source): Promise<string> | string {
  if (spec.kind === 'default') return obtainSourceTree(workspace);
  const { origin } = spec;
  if (origin.kind === 'git') return fetchTree(workspace, origin, commit!);
  return origin.kind === 'tarball' ? unpackTree(workspace, origin.path) : origin.path;
}
