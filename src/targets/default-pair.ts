import { join } from 'node:path';
import { UserError } from '../support/user-error.ts';
import { provideParserTools } from './apt/parser-tools.ts';
import { privateApt } from './apt/private-apt.ts';
import { buildPair } from './build-pair.ts';
import { cached, filesBelow, findEntry } from './cache/entry.ts';
import { entryName } from './cache/location.ts';
import { hasCondaRelease, obtainConda } from './conda.ts';
import { describeFiles } from './prebuilt/describe.ts';
import { aptInstallCommand, findCondaClient, INSTALL_CONDA_CLIENT, missingBuildPackages } from './programs.ts';
import { buildSettings, releases } from './settings.ts';
import { obtainSourceTree } from './source-tree.ts';
import type { ObtainOptions, Supply } from './supply.ts';

export type DefaultRoute =
  | { readonly kind: 'suffixed' }
  | { readonly kind: 'conda'; readonly version: string; readonly note: string }
  | { readonly kind: 'none'; readonly problem: string; readonly fix: string };

export async function obtainDefault(options: ObtainOptions): Promise<Omit<Supply, 'spec'>> {
  const route = defaultRoute();
  if (route.kind === 'none') throw new UserError(route.problem, route.fix);
  if (route.kind === 'conda') return { libraries: await obtainConda(route.version, options), notes: [route.note] };
  const folder = await cached(pairEntry(), options, async (workshop) => {
    const apt = privateApt(workshop, ['deb', 'deb-src']);
    const source = await obtainSourceTree(workshop, apt);
    await buildPair(workshop, source, await provideParserTools(workshop, apt));
    return filesBelow(workshop.output);
  });
  const files = buildSettings().widths.map((width) => join(folder, `int${width}/lib/libscotch.so`));
  return { libraries: await describeFiles(files, options), notes: [] };
}

/** How this machine comes by the default target. */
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
