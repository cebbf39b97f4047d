import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';

export const PARSER_TOOLS = ['flex', 'bison', 'm4'] as const;

export const findCompiler = () => findProgram('cc', 'gcc', 'clang');
export const findCondaClient = () => findProgram('micromamba', 'mamba', 'conda');
export const findApt = () => findProgram('dpkg-deb') && findProgram('apt-get');

/** The path of the first of `names` that is on PATH. Starts no process. */
export function findProgram(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return names.flatMap((name) => folders.map((folder) => resolve(folder, name))).find(isExecutable);
}

/** What the default build lacks and cannot fetch for itself, by package name. */
export function missingBuildPackages(): string[] {
  const found = {
    apt: findApt(),
    gcc: findCompiler(),
    make: findProgram('make'),
    tar: findProgram('tar'),
    'xz-utils': findProgram('xz'),
  };
  return Object.entries(found).flatMap(([name, path]) => (path ? [] : [name]));
}

/** gcc only recommends the C library's headers, so they are named with it. */
export function aptInstallCommand(packages: readonly string[]): string {
  return `sudo apt-get install ${packages.map((name) => (name === 'gcc' ? 'gcc libc6-dev' : name)).join(' ')}`;
}

export const INSTALL_CONDA_CLIENT = 'Install micromamba, mamba or conda and put it on PATH.';

function isExecutable(path: string): boolean {
  try {
    if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return false;
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}
