import type { NightReport } from '../../model/night.ts';
import { defaultStateFile, readState, type State, withStateLock } from '../../store/nightly-state.ts';
import { UserError } from '../../support/user-error.ts';
import { requireWritable } from '../../support/write-file.ts';
import { feedName } from '../../targets/feed.ts';
import { type Context, type SearchOptions, settingsOf } from '../options.ts';
import { type NightOptions, night } from './night.ts';

export interface NightlyOptions
  extends Omit<SearchOptions, 'known' | 'targets' | 'store'>,
    Omit<NightOptions, 'properties'> {
  readonly from: string;
  readonly state?: string;
}

/** Tests a feed's new releases. Changes stay in the state as unreported until `deliver` has returned. */
export async function nightly(
  options: NightlyOptions,
  context: Context,
  deliver: (report: NightReport) => Promise<void>,
): Promise<NightReport> {
  const { store, shard, sanitize } = options;
  const feed = feedName(options.from);
  if (sanitize && /^(mpi:)?conda$/.test(feed))
    throw new UserError('The releases of conda are prebuilt, without sanitizers.', 'Use a git feed, or no --sanitize.');
  // Shards cannot agree on a random seed, and a fixed one would search the same cases every night.
  const seed = options.seed ?? (shard && Number(new Date().toISOString().slice(0, 10).replaceAll('-', '')));
  const settings = { ...options, ...settingsOf({ ...options, seed }, context), store };
  // A release that was tested without sanitizers is still due with them.
  const stateFile = options.state ?? defaultStateFile(store, sanitize ? `${feed} sanitized` : feed);
  requireWritable(store, 'folder', '--store');

  const perform = async (save: (state: State) => void) => {
    const state = readState(stateFile, feed);
    const report = await night(state, save, settings, context);
    await deliver(report);
    if (!report.interrupted) save({ ...state, unreported: [] });
    return report;
  };
  // Every shard must see the same releases as due, and none has searched enough to call one tested.
  if (shard) return perform(() => undefined);
  requireWritable(stateFile, 'file', '--state');
  return withStateLock(stateFile, context, perform);
}
