import { readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { UserError } from '../../support/user-error.ts';
import { cached, filesBelow } from '../cache/entry.ts';
import { entryName } from '../cache/location.ts';
import { findProgram } from '../common/programs.ts';
import { tryTool } from '../common/run-tool.ts';
import type { ObtainOptions, Workspace } from '../common/supply.ts';

export interface PythonPackage {
  /** On PyPI. */
  readonly name: string;
  /** What is imported, if not `name`. */
  readonly module?: string;
  /** The version to install when the user names none. */
  readonly version: string;
  /** Packages that it or its adapter imports, and that it does not declare. */
  readonly needs?: readonly string[];
}

export interface Python {
  readonly interpreter: string;
  /** The folder of a working copy's package, whose Python files are read where they are. */
  readonly copy?: string | undefined;
}

export function isVersion(text: string): boolean {
  return /^\d+(\.\d+)*((a|b|rc|\.post|\.dev)\d+)*$/.test(text);
}

/** The interpreter of a virtual environment that holds a release of the package. */
export async function installPython(
  { name, version, needs = [] }: PythonPackage,
  wanted: string | undefined,
  options: ObtainOptions,
): Promise<string> {
  const release = wanted ?? version;
  const environment = await cached(entryName(`pypi-${name}-${release}`, ...needs), options, (workspace) =>
    pipInstall(workspace, `${name}==${release}`, `${name} ${release}`, needs),
  );
  return interpreterOf(environment);
}

/** Where a folder of an installed package lies. */
export function installedPackage(interpreter: string, folder: string): string {
  const lib = join(dirname(interpreter), '..', 'lib');
  return join(lib, readdirSync(lib)[0]!, 'site-packages', folder);
}

/** Makes a virtual environment in the workspace, and gives the files that it must keep. */
export async function pipInstall(workspace: Workspace, requirement: string, label: string, needs: readonly string[]) {
  const system = findProgram('python3');
  if (!system) throw new UserError(`${label} needs Python 3.`, 'sudo apt-get install python3 python3-venv');
  workspace.onProgress(`Installing ${label} with pip`);
  const env = { PYTHONPATH: undefined, PYTHONHOME: undefined, LC_ALL: 'C.UTF-8' };
  const made = await tryTool(workspace, [system, '-m', 'venv', workspace.output], { env });
  if (made.kind === 'failed')
    throw new UserError(
      `${system} cannot make a virtual environment:\n${made.lastOutput}`,
      'sudo apt-get install python3-venv',
    );
  const python = interpreterOf(workspace.output);
  const pip = [python, '-m', 'pip', 'install', '--quiet', '--no-input', '--disable-pip-version-check'] as const;
  const outcome = await tryTool(workspace, [...pip, requirement, ...needs], { env });
  if (outcome.kind === 'failed') throw pipError(requirement, label, outcome);
  return [python, ...filesBelow(join(workspace.output, 'lib')).filter((file) => /(\.so|\/RECORD)$/.test(file))];
}

function pipError(requirement: string, label: string, { output, lastOutput }: { output: string; lastOutput: string }) {
  const offered = /\(from versions: (\d.*)\)/.exec(output.split(`the requirement ${requirement} `)[1] ?? '')?.[1];
  if (offered) return new UserError(`PyPI has no ${label} for this Python.`, `It offers ${offered}.`);
  const fix = requirement.startsWith('/')
    ? 'Check that "pip install ." works in that folder.'
    : 'Check that pip reaches PyPI, and that the package supports this Python and this machine.';
  return new UserError(`pip cannot install ${label}:\n${lastOutput}`, fix);
}

export function interpreterOf(environment: string): string {
  return join(environment, 'bin', 'python');
}
