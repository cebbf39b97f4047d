import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import which from 'which';

export const PARSER_TOOLS = ['flex', 'bison', 'm4'] as const;

export const findCompiler = () => findProgram('cc', 'gcc', 'clang');
export const findCondaClient = () => findProgram('micromamba', 'mamba', 'conda');
export const findApt = () => findProgram('dpkg-deb') && findProgram('apt-get');

/** The absolute path of the first of `names` that is an executable on PATH. A name with a slash is taken as a path. */
export function findProgram(...names: string[]): string | undefined {
  // An empty entry would stand for the current folder, which may be a source tree that the user has only downloaded.
  const path = process.env.PATH?.split(':').filter(Boolean).join(':') || '/dev/null';
  const found = names.map((name) => which.sync(name, { path, nothrow: true })).find(Boolean);
  return found ? resolve(found) : undefined;
}

const flagsTaken = new Map<string, boolean>();

/** The flag, if the compiler takes it. */
export function ifTaken(flag: string, compiler = findCompiler() ?? 'cc'): string[] {
  const key = `${compiler} ${flag}`;
  if (!flagsTaken.has(key)) flagsTaken.set(key, spawnSync(compiler, [flag, '-E', '-x', 'c', '/dev/null']).status === 0);
  return flagsTaken.get(key) ? [flag] : [];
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

/** The gcc package does not depend on the C library's headers, so they are installed with it. */
export function aptInstallCommand(packages: readonly string[]): string {
  return `sudo apt-get install ${packages.map((name) => (name === 'gcc' ? 'gcc libc6-dev' : name)).join(' ')}`;
}

export const INSTALL_CONDA_CLIENT = 'Install micromamba, mamba or conda and put it on PATH.';
