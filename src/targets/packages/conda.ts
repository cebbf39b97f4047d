import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { UserError } from '../../support/user-error.ts';
import { cached, filesBelow } from '../cache/entry.ts';
import { entryName } from '../cache/location.ts';
import { findEntry } from '../cache/manifest.ts';
import { findCondaClient, INSTALL_CONDA_CLIENT } from '../common/programs.ts';
import { runTool, tryTool } from '../common/run-tool.ts';
import type { LibraryFiles, ObtainOptions, Workspace } from '../common/supply.ts';
import { describeFiles } from '../prebuilt/describe.ts';
import { type CondaBuild, offersOf, parseSearch } from './conda-offers.ts';

const CHANNEL = ['--override-channels', '--channel', 'conda-forge'];
const CHECK_ACCESS = 'Check that this machine reaches conda-forge, and try again.';

/** conda-forge's builds of one release: a whole prefix, `int32/` or `int64/`, for each width offered. */
export async function obtainConda(version: string, options: ObtainOptions): Promise<LibraryFiles[]> {
  const folder = await cached(condaEntry(version), options, async (workspace) => {
    const client = condaClientFor(`conda:${version}`);
    workspace.onProgress(`Looking up Scotch ${version} on conda-forge`);
    const split = await searchConda(workspace, client, 'libscotch');
    // Before 7.0, the library came in the package of the programs.
    const whole = split.some((build) => build.version === version)
      ? []
      : await searchConda(workspace, client, 'scotch');
    const names = whole.length > 0 ? ['scotch'] : ['libscotch', 'scotch'];
    for (const { width, constraint } of offersOf(version, [...split, ...whole])) {
      workspace.onProgress(`Installing Scotch ${version}, ${width}-bit, from conda-forge`);
      const [library, ...headers] = names.map((name) => name + constraint);
      await createPrefix(workspace, client, join(workspace.output, `int${width}`), [library!], headers);
    }
    const loaded = /\/int(32|64)\/(lib\/[^/]+\.so[.\d]*|include\/scotch\.h)$/;
    return filesBelow(workspace.output).filter((file) => loaded.test(file));
  });
  const shared = librariesInPrefixes(folder);
  if (shared.length > 0) return describeFiles(shared, options);
  throw new UserError(
    `conda-forge's Scotch ${version} has no shared library.`,
    'Use a later release, or source:WHERE.',
  );
}

export function librariesInPrefixes(folder: string): string[] {
  return ['int32', 'int64'].map((prefix) => join(folder, prefix, 'lib/libscotch.so')).filter(existsSync);
}

export function hasCondaRelease(version: string): boolean {
  return findEntry(condaEntry(version)) !== undefined;
}

export function condaClientFor(spec: string): string {
  const client = findCondaClient();
  if (!client) throw new UserError(`${spec} needs a conda client.`, INSTALL_CONDA_CLIENT);
  return client;
}

export async function searchConda(workspace: Workspace, client: string, name: string): Promise<CondaBuild[]> {
  const search = [client, 'search', ...CHANNEL, '--json', name] as const;
  return parseSearch(await runTool(workspace, search, { env: environment(workspace), fix: CHECK_ACCESS }));
}

/** Headers are in packages of their own, which not every build has. Those are `optional`. */
export async function createPrefix(
  workspace: Workspace,
  client: string,
  prefix: string,
  packages: readonly string[],
  optional: readonly string[] = [],
): Promise<void> {
  const create = [client, 'create', '--yes', '--quiet', '--prefix', prefix, ...CHANNEL, ...packages] as const;
  const env = environment(workspace);
  if (optional.length > 0 && (await tryTool(workspace, [...create, ...optional], { env })).kind === 'succeeded') return;
  await rm(prefix, { recursive: true, force: true });
  await runTool(workspace, create, { env, fix: CHECK_ACCESS });
}

// A package cache of our own, so that an interruption cannot damage the user's.
function environment({ scratch }: Workspace): Record<string, string> {
  return { CONDA_PKGS_DIRS: join(scratch, 'packages'), CONDA_REGISTER_ENVS: 'false' };
}

function condaEntry(version: string): string {
  return entryName(`conda-${version}`);
}
