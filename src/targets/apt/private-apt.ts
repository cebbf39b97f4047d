import { mkdirSync, mkdtempSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '../../support/user-error.ts';
import { findApt } from '../common/programs.ts';
import { runTool, tryTool } from '../common/run-tool.ts';
import { releases } from '../common/settings.ts';
import type { Workspace } from '../common/supply.ts';
import { formatSources, type IndexType, systemRepositories } from './sources.ts';

/** Runs `apt-get` with these arguments in a new folder, and gives the files that it left there. */
export type PrivateApt = (...args: string[]) => Promise<string[]>;

/** apt with lists and caches of its own, so that it needs no root. It reads the indexes on first use. */
export function privateApt(
  workspace: Workspace,
  types: readonly IndexType[],
  repositories = systemRepositories(),
): PrivateApt {
  let opened: ReturnType<typeof open> | undefined;
  return async (...args) => {
    opened ??= open(workspace, formatSources(repositories, types));
    const { command, updateOutput } = await opened;
    const cwd = mkdtempSync(join(workspace.scratch, 'download-'));
    const outcome = await tryTool(workspace, [...command, ...args], { cwd });
    if (outcome.kind === 'succeeded') return readdirSync(cwd).map((name) => join(cwd, name));
    throw new UserError(
      `apt-get ${args.join(' ')} failed:\n${outcome.lastOutput}\nWhile reading the package lists:\n${updateOutput}`,
      `Check the network and apt's sources (Ubuntu keeps Scotch in universe). ${otherTargets()}`,
    );
  };
}

export async function unpackPackages(workspace: Workspace, packages: readonly string[], folder: string): Promise<void> {
  for (const file of packages) {
    await runTool(workspace, ['dpkg-deb', '--extract', file, folder], { fix: 'Check free disk space and try again.' });
  }
}

/** The names of the packages that a downloaded package depends on. */
export async function dependenciesOf(workspace: Workspace, file: string): Promise<string[]> {
  const field = await runTool(workspace, ['dpkg-deb', '--field', file, 'Depends'], { fix: 'Try again.' });
  return field.split(',').flatMap((dependency) => /[a-z0-9][a-z0-9.+-]*/.exec(dependency) ?? []);
}

async function open(workspace: Workspace, sources: string) {
  const apt = findApt();
  if (!apt) throw new UserError('This needs apt-get and dpkg-deb, as on Debian or Ubuntu.', otherTargets());
  const root = mkdtempSync(join(workspace.scratch, 'apt-'));
  for (const folder of ['lists/partial', 'cache/archives/partial', 'sources']) {
    mkdirSync(join(root, folder), { recursive: true });
  }
  writeFileSync(join(root, 'sources/system.sources'), sources);
  writeFileSync(join(root, 'apt.conf'), CONFIGURATION);
  const folders = [
    `Dir::State::Lists=${root}/lists`,
    `Dir::Cache=${root}/cache`,
    `Dir::Etc::SourceParts=${root}/sources`,
    'Dir::Etc::SourceList=/dev/null',
  ];
  const command = [apt, '-q', '-c', join(root, 'apt.conf'), ...folders.flatMap((option) => ['-o', option])] as const;
  workspace.onProgress("Reading the distribution's package lists");
  // One broken third-party repository fails the update. That matters only if a download then fails.
  const update = await tryTool(workspace, [...command, 'update']);
  return { command, updateOutput: update.lastOutput };
}

// The system's hooks act on the system's own lists, and need root.
const CONFIGURATION = `#clear APT::Update::Pre-Invoke;
#clear APT::Update::Post-Invoke;
#clear APT::Update::Post-Invoke-Success;
Acquire::Languages "none";
Acquire::Retries "1";
Acquire::http::Timeout "20";
Acquire::https::Timeout "20";
Dir::Cache::pkgcache "pkgcache.bin";
`;

function otherTargets(): string {
  return `You can use --target conda:${releases().condaFallback}, or --target with the path of a Scotch library.`;
}
