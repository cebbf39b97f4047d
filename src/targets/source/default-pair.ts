import { UserError } from '../../support/user-error.ts';
import { privateApt } from '../apt/private-apt.ts';
import { cached } from '../cache/entry.ts';
import { entryName } from '../cache/location.ts';
import { findEntry } from '../cache/manifest.ts';
import { aptInstallCommand, findCondaClient, INSTALL_CONDA_CLIENT, missingBuildPackages } from '../common/programs.ts';
import { buildSettings, releases } from '../common/settings.ts';
import type { Obtained, ObtainOptions } from '../common/supply.ts';
import { hasCondaRelease, obtainConda } from '../packages/conda.ts';
import { buildSource, describeBuild } from './obtain-source.ts';
import { DEFAULT_SOURCE } from './read-source.ts';
import { takeSnapshot } from './snapshot.ts';
import { obtainSourceTree } from './source-tree.ts';

export type DefaultRoute =
  | { readonly kind: 'suffixed' }
  | { readonly kind: 'conda'; readonly version: string; readonly note: string }
  | { readonly kind: 'none'; readonly problem: string; readonly fix: string };

export async function obtainDefault(options: ObtainOptions): Promise<Obtained> {
  const route = defaultRoute();
  if (route.kind === 'none') throw new UserError(route.problem, route.fix);
  if (route.kind === 'conda') return { libraries: await obtainConda(route.version, options), notes: [route.note] };
  const folder = await cached(pairEntry(), options, async (workspace) => {
    const apt = privateApt(workspace, ['deb', 'deb-src']);
    return buildSource(
      workspace,
      takeSnapshot(await obtainSourceTree(workspace, apt)),
      DEFAULT_SOURCE,
      { sanitize: false },
      apt,
    );
  });
  return describeBuild(folder, { name: DEFAULT_SOURCE }, undefined, options);
}

/** How the default target can be obtained on this machine. */
export function defaultRoute(): DefaultRoute {
  const missing = findEntry(pairEntry()) ? [] : missingBuildPackages();
  if (missing.length === 0) return { kind: 'suffixed' };
  const version = releases().condaFallback;
  const problem = `The suffixed pair cannot be built without ${missing.join(', ')}`;
  if (findCondaClient() || hasCondaRelease(version)) {
    return { kind: 'conda', version, note: `${problem}. Using conda-forge's ${version} pair, which is unsuffixed.` };
  }
  const install = missing.includes('apt') ? INSTALL_CONDA_CLIENT : `Run: ${aptInstallCommand(missing)}`;
  const fix = `${install}\nOr give the path of a Scotch library with --target.`;
  return { kind: 'none', problem: `${problem}, and there is no conda client to fetch a prebuilt one.`, fix };
}

function pairEntry(): string {
  return entryName('default', buildSettings(), releases().parserNamesMendedIn);
}
