import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { packagePath } from '../../support/package-root.ts';
import { UserError } from '../../support/user-error.ts';
import { cached, filesBelow } from '../cache/entry.ts';
import { entryName } from '../cache/location.ts';
import { findEntry, MANIFEST_FILE } from '../cache/manifest.ts';
import { findProgram } from '../common/programs.ts';
import { tryTool } from '../common/run-tool.ts';
import type { Launch, ObtainOptions, Workspace } from '../common/supply.ts';
import { expandPath } from '../source/origin.ts';
import { copyProject, projectStamp } from './python-project.ts';

export interface PythonPackage {
  /** On PyPI. */
  readonly name: string;
  /** The version to install when the user names none. */
  readonly version: string;
  /** Packages that it imports, and does not declare. */
  readonly needs?: readonly string[];
}

const VERSION = /^\d+(\.\d+)*((a|b|rc|\.post|\.dev)\d+)*$/;
const STAMP = 'working-copy.stamp';

/** The interpreter of a virtual environment that holds the package. `wanted` is a version, or a working copy. */
export async function installPython(
  { name, version, needs = [] }: PythonPackage,
  wanted: string | undefined,
  options: ObtainOptions,
): Promise<string> {
  const release = wanted ?? version;
  if (!VERSION.test(release)) return interpreterOf(await installWorkingCopy(name, release, needs, options));
  const environment = await cached(entryName(`pypi-${name}-${release}`, ...needs), options, (workspace) =>
    install(workspace, `${name}==${release}`, `${name} ${release}`, needs),
  );
  return interpreterOf(environment);
}

/** Starts an adapter of native/adapters/python/, so that it ignores the user's PYTHONPATH and writes no bytecode. */
export function pythonLaunch(python: string, adapter: string, env: Launch['env'] = {}): Launch {
  return {
    command: [python, '-E', '-B', packagePath('native', 'adapters', 'python', adapter)],
    // Otherwise importing NumPy starts a thread for each core.
    env: { OPENBLAS_NUM_THREADS: '1', ...env },
  };
}

/** Installed afresh after each edit, since an editable install would miss changes to compiled code. */
async function installWorkingCopy(
  name: string,
  where: string,
  needs: readonly string[],
  options: ObtainOptions,
): Promise<string> {
  const folder = expandPath(where);
  if (where === '' || !['pyproject.toml', 'setup.py'].some((file) => existsSync(join(folder, file))))
    throw new UserError(
      `"${where}" is neither a version of ${name} nor a folder with a pyproject.toml or a setup.py.`,
      'After the @, write a version such as 1.2.3, or the path of a working copy.',
    );
  const entry = entryName(`pypi-${name}-copy`, folder);
  const stamp = projectStamp(folder);
  const installed = findEntry(entry);
  if (installed && readFileSync(join(installed, STAMP), 'utf8') !== stamp) {
    options.signal?.throwIfAborted();
    rmSync(join(dirname(installed), MANIFEST_FILE), { force: true });
  }
  return cached(entry, options, async (workspace) => {
    const files = await install(
      workspace,
      await copyProject(folder, workspace.scratch),
      `${name} from ${folder}`,
      needs,
    );
    writeFileSync(join(workspace.output, STAMP), stamp);
    return [...files, join(workspace.output, STAMP)];
  });
}

async function install(workspace: Workspace, requirement: string, label: string, needs: readonly string[]) {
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

function interpreterOf(environment: string): string {
  return join(environment, 'bin', 'python');
}
