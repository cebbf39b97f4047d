import { appendFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { catalogue } from '../../properties/index.ts';
import { type NightReport, type NightSettings, night } from '../commands/nightly/night.ts';
import { withDefaults } from '../engine/settings.ts';
import { selectProperties } from '../property/select.ts';
import { nightMarkdown } from '../render/markdown/night.ts';
import { inert } from '../render/style.ts';
import { nightText } from '../render/text/night.ts';
import { defaultStateFile, readState, type State, withStateLock } from '../store/nightly-state.ts';
import { UserError } from '../support/user-error.ts';
import { makeFolder, requireWritable } from '../support/write-file.ts';
import { feedName } from '../targets/feed.ts';
import { EXIT, type ExitStatus } from './exit.ts';
import type { RunOptions } from './run.ts';
import { present } from './session.ts';

export interface NightlyOptions extends Omit<RunOptions, 'known' | 'graph' | 'exhaustive' | 'target'> {
  readonly from: string;
  readonly state?: string;
  readonly backlog: number;
  readonly lookBack: number;
  readonly skip?: readonly string[];
  readonly preReleases?: boolean;
  readonly sanitize?: boolean;
  readonly gather?: string;
  readonly summary?: string;
}

export async function nightlyCommand(options: NightlyOptions, signal: AbortSignal): Promise<ExitStatus> {
  const feed = feedName(options.from);
  if (options.sanitize && feed === 'conda')
    throw new UserError('The releases of conda are prebuilt, without sanitizers.', 'Use a git feed, or no --sanitize.');
  if (options.sanitize && feed.startsWith('mpi:'))
    throw new UserError('PT-Scotch cannot be run with sanitizers.', 'Leave --sanitize out.');
  const settings = settingsOf(options, signal);
  // A release that was tested without sanitizers is still due with them.
  const stateFile = options.state ?? defaultStateFile(options.store, options.sanitize ? `${feed} sanitized` : feed);
  const summary = options.summary ?? process.env.GITHUB_STEP_SUMMARY;
  requireWritable(options.store, 'folder', '--store');
  if (summary) requireWritable(summary, 'file', '--summary');

  const perform = async (save: (state: State) => void): Promise<ExitStatus> => {
    const state = readState(stateFile, feed);
    const report = (await present(
      options,
      `scotch-check nightly, seed ${settings.seed}`,
      (watcher) => night(state, save, settings, watcher),
      (done, text) => nightText(done as NightReport, text),
    )) as NightReport;
    if (summary) {
      makeFolder(dirname(summary));
      appendFileSync(summary, nightMarkdown(report, options.store));
    }
    if (report.interrupted) return EXIT.interrupted;
    save({ ...state, unreported: [] });
    if (report.nightly.new.length + report.nightly.regressed.length > 0) return EXIT.found;
    return report.nightly.complete ? EXIT.clean : EXIT.unusable;
  };
  // Every shard must see the same releases as due, and none has searched enough to call one tested.
  if (settings.shard) return perform(() => undefined);
  requireWritable(stateFile, 'file', '--state');
  const onProgress = (step: string) => process.stderr.write(`${inert(step)}\n`);
  return withStateLock(stateFile, { signal, onProgress }, perform);
}

function settingsOf(options: NightlyOptions, signal: AbortSignal): NightSettings {
  const { runs, time: seconds, maxVertices, jobs, timeout, shard, store, backlog, lookBack, gather } = options;
  // Shards cannot agree on a random seed, and a fixed one would search the same cases every night.
  const seed = options.seed ?? (shard && Number(new Date().toISOString().slice(0, 10).replaceAll('-', '')));
  const properties = selectProperties(catalogue, options.only ?? []);
  return {
    ...withDefaults({ properties, seed, runs, seconds, maxVertices, jobs, timeout, shard, signal }),
    store,
    backlog,
    lookBack,
    gather,
    sanitize: options.sanitize,
    skip: options.skip ?? [],
    preReleases: options.preReleases ?? false,
  };
}
