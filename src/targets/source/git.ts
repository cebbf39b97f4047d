import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { isAbsolute, join } from 'node:path';
import { UserError } from '../../support/user-error.ts';
import { cached, filesBelow } from '../cache/entry.ts';
import { entryName } from '../cache/location.ts';
import { aptInstallCommand, findProgram } from '../common/programs.ts';
import { runTool, type ToolContext, tryTool } from '../common/run-tool.ts';
import type { ObtainOptions, Workspace } from '../common/supply.ts';
import type { GitOrigin } from './origin.ts';
import { FOLDERS, keepSnapshot, takeSnapshot } from './snapshot.ts';

const env = {
  // A hook or a bisection sets these, and git would then work in the user's repository.
  ...Object.fromEntries(
    ['DIR', 'WORK_TREE', 'INDEX_FILE', 'COMMON_DIR', 'OBJECT_DIRECTORY', 'NAMESPACE', 'PREFIX'].map((name) => [
      `GIT_${name}`,
      undefined,
    ]),
  ),
  GIT_ALLOW_PROTOCOL: 'file:git:http:https:ssh',
  GIT_TERMINAL_PROMPT: '0',
  GIT_HTTP_LOW_SPEED_LIMIT: '1',
  GIT_HTTP_LOW_SPEED_TIME: '60',
};

const CHECK_REPOSITORY = 'Check the address of the repository, and that this machine reaches it without a password.';

/** A folder in the cache with the sources of that revision. A tag or a branch is looked up each time: it can move. */
export async function checkOut(origin: GitOrigin, name: string, options: ObtainOptions) {
  if (!findProgram('git')) throw new UserError(`${name} needs git.`, `Run: ${aptInstallCommand(['git'])}`);
  const commit = await commitOf(origin, { scratch: tmpdir(), signal: options.signal ?? new AbortController().signal });
  const folder = await cached(entryName('commit', commit, origin.repository, FOLDERS), options, async (workspace) => {
    workspace.onProgress(`Fetching ${name}`);
    keepSnapshot(takeSnapshot(await fetchTree(workspace, origin, commit), name), workspace.output);
    return filesBelow(workspace.output);
  });
  return { folder, commit };
}

/** The commit that a checkout is at, with `-dirty` if its `src` has changes. Nothing is written there. */
export function commitOfFolder(root: string): string | undefined {
  if (!existsSync(join(root, '.git'))) return undefined;
  const status = ['--no-optional-locks', 'status', '--porcelain=v2', '--branch', '--untracked-files=no', '--', 'src'];
  const { stdout } = spawnSync('git', status, { cwd: root, env: { ...process.env, ...env }, encoding: 'utf8' });
  const commit = /^# branch\.oid ([0-9a-f]+)$/m.exec(stdout ?? '')?.[1];
  return commit && (/^[^#\n]/m.test(stdout) ? `${commit}-dirty` : commit);
}

async function commitOf(origin: GitOrigin, context: ToolContext): Promise<string> {
  const { repository, ref } = origin;
  if (/^[0-9a-f]{40}$/.test(ref)) return ref;
  const names = [`refs/tags/${ref}^{}`, `refs/tags/${ref}`, `refs/heads/${ref}`, `${ref}^{}`, ref];
  const list = ['git', 'ls-remote', '--', repository, ...names] as const;
  const lines = (await runTool(context, list, { env, fix: CHECK_REPOSITORY })).split('\n');
  if (isAbsolute(repository)) {
    const local = await tryTool(context, ['git', '-C', repository, 'rev-parse', '--verify', `${ref}^{commit}`], {
      env,
    });
    if (local.kind === 'succeeded') return local.stdout;
    throw noSuchRevision(origin);
  }
  const line = names.map((name) => lines.find((candidate) => candidate.endsWith(`\t${name}`))).find(Boolean);
  if (line) return line.split('\t')[0]!;
  if (/^[0-9a-f]{7,64}$/.test(ref)) return ref;
  throw noSuchRevision(origin);
}

/** The whole tree, in the scratch folder. */
export async function fetchTree(workspace: Workspace, origin: GitOrigin, commit: string): Promise<string> {
  const cwd = join(workspace.scratch, 'checkout');
  await mkdir(cwd);
  const git = ['git', '-c', 'core.hooksPath=/dev/null', '-c', 'core.autocrlf=false', '-c', 'gc.auto=0'] as const;
  const options = { cwd, env, fix: CHECK_REPOSITORY };
  await runTool(workspace, [...git, 'init', '--quiet'], options);
  const fetch = [...git, 'fetch', '--quiet', '--no-tags'] as const;
  const alone = await tryTool(workspace, [...fetch, '--depth=1', '--', origin.repository, commit], options);
  // An abbreviated commit cannot be asked for, and some servers give only whole branches.
  const everything = ['+refs/heads/*:refs/remotes/origin/*', '+refs/tags/*:refs/tags/*'];
  if (alone.kind === 'failed') await runTool(workspace, [...fetch, '--', origin.repository, ...everything], options);
  const found = await tryTool(workspace, [...git, 'rev-parse', '--verify', `${commit}^{commit}`], options);
  if (found.kind === 'failed') throw noSuchRevision(origin);
  await runTool(workspace, [...git, 'checkout', '--quiet', '--detach', found.stdout], {
    ...options,
    fix: 'Check free disk space.',
  });
  return cwd;
}

function noSuchRevision({ repository, ref }: GitOrigin): UserError {
  return new UserError(
    `${repository} has no tag, branch or commit ${ref}.`,
    '"git ls-remote" lists those that it has.',
  );
}
