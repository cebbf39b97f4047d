import { existsSync, readdirSync } from 'node:fs';
import { basename, delimiter, join } from 'node:path';
import { cached, filesBelow } from '../cache/entry.ts';
import { entryName } from '../cache/location.ts';
import { findProgram, PARSER_TOOLS } from '../common/programs.ts';
import type { ObtainOptions, Workspace } from '../common/supply.ts';
import { dependenciesOf, type PrivateApt, privateApt, unpackPackages } from './private-apt.ts';

/** Unpacks whichever of flex, bison and m4 are missing, and gives the environment in which they run. */
export async function provideParserTools(options: ObtainOptions, given?: PrivateApt): Promise<Record<string, string>> {
  const missing = PARSER_TOOLS.filter((tool) => !findProgram(tool));
  if (missing.length === 0) return {};
  const root = await cached(entryName('parser-tools', missing), options, async (workspace) => {
    workspace.onProgress(`Fetching ${missing.join(', ')}`);
    const apt = given ?? privateApt(workspace, ['deb']);
    const packages = await apt('download', ...missing);
    await unpackPackages(
      workspace,
      [...packages, ...(await librariesOfM4(workspace, apt, packages))],
      workspace.output,
    );
    return filesBelow(workspace.output);
  });
  return {
    PATH: [join(root, 'usr/bin'), process.env.PATH].join(delimiter),
    LD_LIBRARY_PATH: [...libraryFolders(root), process.env.LD_LIBRARY_PATH].filter(Boolean).join(delimiter),
    // flex and bison would otherwise look for m4 and bison's data under /usr.
    M4: findProgram('m4') ?? join(root, 'usr/bin/m4'),
    ...(missing.includes('bison') && { BISON_PKGDATADIR: join(root, 'usr/share/bison') }),
  };
}

// Some releases of m4 link to libsigsegv, which a machine without m4 is unlikely to have.
async function librariesOfM4(workspace: Workspace, apt: PrivateApt, packages: readonly string[]): Promise<string[]> {
  const m4 = packages.find((file) => basename(file).startsWith('m4_'));
  const names = m4 ? (await dependenciesOf(workspace, m4)).filter((name) => /^lib(?!c6)/.test(name)) : [];
  return names.length > 0 ? apt('download', ...names) : [];
}

function libraryFolders(root: string): string[] {
  const folder = join(root, 'usr/lib');
  return existsSync(folder) ? readdirSync(folder).map((triplet) => join(folder, triplet)) : [];
}
