import { existsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { resolve } from 'node:path';
import { UserError } from '../support/user-error.ts';
import { count, some } from '../support/words.ts';
import { findCondaClient, findProgram, INSTALL_CONDA_CLIENT } from './common/programs.ts';
import { type Command, tryTool } from './common/run-tool.ts';
import { parseSearch } from './packages/conda-offers.ts';
import { compareReleases, kindOf, type Release } from './release.ts';

const TIMEOUT_SECONDS = 300;
const CHOICES =
  'A feed is conda, or the URL or folder of a git repository whose tags are releases, such as v7.0.11. With mpi: before it, PT-Scotch is tested.';
const MPI = 'mpi:';

export interface Listing {
  /** Oldest first, and never empty. */
  readonly releases: readonly Release[];
  readonly notes: readonly string[];
}

/** The canonical name of a feed, under which its state is stored. */
export function feedName(text: string): string {
  const feed = text.trim();
  if (feed === 'conda') return feed;
  if (feed.startsWith(MPI) && !feed.startsWith(MPI, MPI.length)) return MPI + feedName(feed.slice(MPI.length));
  if (feed.includes('#')) throw new UserError('A feed names no tag or branch: remove the "#" part.', CHOICES);
  if (/^https?:\/\/[^/]*@/i.test(feed)) {
    throw new UserError(
      'The URL of the feed holds a login, which would end up in the state and the reports.',
      "Remove it, and use one of git's credential helpers.",
    );
  }
  if (feed !== '' && existsSync(feed)) return resolve(feed);
  if (/^([a-z][a-z+]*:\/\/|\w[\w.-]*@[\w.-]+:)./i.test(feed)) return feed.replace(/\/+$/, '');
  throw new UserError(`Unknown feed ${JSON.stringify(text)}: it is no URL, and there is no such folder.`, CHOICES);
}

/** A feed that does not answer, or that offers nothing, is an error: neither means "nothing new". */
export async function listReleases(feed: string, preReleases: boolean, signal?: AbortSignal): Promise<Listing> {
  const offered = await offeredBy(feed, signal);
  const named = (kind: string) => offered.filter(({ name }) => kindOf(name) === kind);
  const leftOut = (all: readonly Release[], noun: string, why: string) => {
    const names = all.map(({ name }) => name);
    return names.length > 0 ? [`Left out ${count(names.length, noun)} ${why}: ${some(names, 5, ', ')}.`] : [];
  };
  const notes = [
    ...leftOut(preReleases ? [] : named('pre-release'), 'pre-release', 'for want of --pre-releases'),
    ...leftOut(named('other'), 'tag', 'not named as a version'),
  ];
  const sorted = [...named('release'), ...(preReleases ? named('pre-release') : [])].sort((left, right) =>
    compareReleases(left.name, right.name),
  );
  const areOne = (left: Release, right: Release) =>
    left.revision === right.revision && compareReleases(left.name, right.name) === 0;
  const releases = sorted.filter((release, at) => at === sorted.findIndex((other) => areOne(release, other)));
  if (releases.length === 0) throw new UserError([`The feed ${feed} has no release.`, ...notes].join(' '), CHOICES);
  return { releases, notes };
}

async function offeredBy(feed: string, signal?: AbortSignal): Promise<Release[]> {
  const prefix = feed.startsWith(MPI) ? MPI : '';
  const source = feed.slice(prefix.length);
  const offered =
    source === 'conda'
      ? await condaVersions(prefix ? 'libptscotch' : 'libscotch', signal)
      : await gitTags(source, signal);
  return offered.map((release) => ({ ...release, spec: prefix + release.spec }));
}

async function condaVersions(packageName: string, signal?: AbortSignal): Promise<Release[]> {
  const client = findCondaClient();
  if (!client) throw new UserError('The conda feed needs a conda client.', INSTALL_CONDA_CLIENT);
  const search = [client, 'search', '--override-channels', '--channel', 'conda-forge', '--json', packageName] as const;
  // With the user's own package cache, a client that is offline answers from an old index.
  const { default: tmp } = await import('tmp');
  const cache = tmp.dirSync({ prefix: 'scotch-check-feed', unsafeCleanup: true });
  try {
    const builds = parseSearch(await ask('conda', search, { CONDA_PKGS_DIRS: cache.name }, signal));
    return [...new Set(builds.map(({ version }) => version))].map((name) => ({ name, spec: `conda:${name}` }));
  } finally {
    cache.removeCallback();
  }
}

async function gitTags(feed: string, signal?: AbortSignal): Promise<Release[]> {
  const git = findProgram('git');
  if (!git) throw new UserError('A git feed needs git.', 'Install it: sudo apt-get install git');
  const listed = await ask(feed, [git, 'ls-remote', '--tags', '--', feed], { GIT_TERMINAL_PROMPT: '0' }, signal);
  // An annotated tag is listed twice, the second time with its commit.
  const tags = [...listed.matchAll(/^(\w+)\trefs\/tags\/(.+?)(?:\^\{\})?$/gm)];
  const commits = new Map(tags.map(([, commit, name]) => [name!, commit!]));
  return [...commits].map(([name, revision]) => ({ name, revision, spec: `source:${feed}#${name}` }));
}

async function ask(feed: string, command: Command, env: Record<string, string>, stop?: AbortSignal): Promise<string> {
  const late = AbortSignal.timeout(1000 * TIMEOUT_SECONDS);
  const signal = stop ? AbortSignal.any([stop, late]) : late;
  const outcome = await tryTool({ scratch: tmpdir(), signal }, command, { env }).catch((error) => {
    if (!late.aborted) throw error;
    return { kind: 'failed', lastOutput: `  no answer in ${TIMEOUT_SECONDS} s` } as const;
  });
  if (outcome.kind === 'succeeded') return outcome.stdout;
  throw new UserError(
    `The feed ${feed} cannot be read, so nothing is known about new releases:\n${outcome.lastOutput}`,
    'Check its address and that this machine reaches it, and try again.',
  );
}
