import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { messageOf, UserError } from '../../support/user-error.ts';
import { cached } from '../cache/entry.ts';
import { entryName } from '../cache/location.ts';
import { findEntry, MANIFEST_FILE } from '../cache/manifest.ts';
import type { ObtainOptions } from '../common/supply.ts';
import { installPython, interpreterOf, type Python, type PythonPackage, pipInstall } from '../python/environment.ts';
import { expandPath } from '../source/origin.ts';
import { copyProject, projectStamp } from './python-project.ts';

const STAMP = 'working-copy.stamp';
const BUILD_FILES = ['CMakeLists.txt', 'meson.build'];

/** A copy with nothing to compile runs in the environment of the release. Either way, an edit of Python installs nothing. */
export async function prepareWorkingCopy(
  binding: PythonPackage,
  where: string,
  options: ObtainOptions,
): Promise<Python> {
  const folder = expandPath(where);
  if (where === '' || !['pyproject.toml', 'setup.py'].some((file) => existsSync(join(folder, file))))
    throw new UserError(
      `"${where}" is neither a version of ${binding.name} nor a folder with a pyproject.toml or a setup.py.`,
      'After the @, write a version such as 1.2.3, or the path of a working copy.',
    );
  const places = ['.', 'src'].map((parent) => join(folder, parent, binding.module ?? binding.name));
  const copy = places.find((place) => existsSync(join(place, '__init__.py')));
  if (!copy || isCompiled(folder)) return { interpreter: await build(binding, folder, copy, options), copy };
  const needs = binding.needs ?? [];
  const more = (await dependenciesIn(folder)).filter((one) => !['numpy', ...needs].includes(/^[\w.-]+/.exec(one)![0]));
  return { interpreter: await installPython({ ...binding, needs: [...needs, ...more] }, undefined, options), copy };
}

function isCompiled(folder: string): boolean {
  const setup = join(folder, 'setup.py');
  if (BUILD_FILES.some((file) => existsSync(join(folder, file)))) return true;
  return existsSync(setup) && /Extension\(/.test(readFileSync(setup, 'utf8'));
}

async function dependenciesIn(folder: string): Promise<string[]> {
  const file = join(folder, 'pyproject.toml');
  if (!existsSync(file)) return [];
  const { parse } = await import('smol-toml');
  try {
    const { project } = parse(new TextDecoder().decode(readFileSync(file))) as {
      project?: { dependencies?: string[] };
    };
    return (project?.dependencies ?? []).filter((one) => /^\w/.test(one));
  } catch (error) {
    throw new UserError(`${file} cannot be read: ${messageOf(error).split('\n')[0]}`, 'Mend that file.');
  }
}

/** Built afresh when anything has changed but the Python files in `copy`. */
async function build(binding: PythonPackage, folder: string, copy: string | undefined, options: ObtainOptions) {
  const { name, needs = [] } = binding;
  const entry = entryName(`pypi-${name}-copy`, folder, ...needs);
  const stamp = projectStamp(folder, (path) => path.endsWith('.py') && path.startsWith(`${copy}/`));
  const installed = findEntry(entry);
  if (installed && readFileSync(join(installed, STAMP), 'utf8') !== stamp) {
    options.signal?.throwIfAborted();
    rmSync(join(dirname(installed), MANIFEST_FILE), { force: true });
  }
  const environment = await cached(entry, options, async (workspace) => {
    const project = await copyProject(folder, workspace.scratch);
    const files = await pipInstall(workspace, project, `${name} from ${folder}`, needs);
    writeFileSync(join(workspace.output, STAMP), stamp);
    return [...files, join(workspace.output, STAMP)];
  });
  return interpreterOf(environment);
}
