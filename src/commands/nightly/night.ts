import { catalogue } from '../../../properties/index.ts';
import { sideBySide } from '../../engine/report/side-by-side.ts';
import type { RunSettings, Watcher } from '../../engine/settings.ts';
import { checkedNothing, type Report } from '../../model/report.ts';
import type { Change, State } from '../../store/nightly-state.ts';
import { UserError } from '../../support/user-error.ts';
import { listReleases } from '../../targets/feed.ts';
import type { Release } from '../../targets/release.ts';
import { withSanitizers } from '../../targets/spec.ts';
import { run } from '../run.ts';
import { compare } from './compare.ts';
import { gather } from './gather.ts';
import { History } from './history.ts';
import { type PlanSettings, plan } from './plan.ts';
import { tellUnstored } from './unstored.ts';

export interface NightSettings extends RunSettings, PlanSettings {
  readonly store: string;
  readonly lookBack: number;
  readonly preReleases: boolean;
  readonly sanitize?: boolean;
  /** The folder that holds the output of the night's shards. */
  readonly gather?: string;
}

/** docs/nightly.md describes each field. */
export interface Night extends Readonly<Record<Change['kind'], readonly Change[]>> {
  readonly feed: string;
  readonly shard?: RunSettings['shard'];
  readonly releases: readonly Visit[];
  /** False if a release could not be tested, or a shard is missing. */
  readonly complete: boolean;
}

export interface Visit {
  readonly name: string;
  readonly spec: string;
  readonly status: 'tested' | 'searched further' | 'not tested';
  readonly reason?: string;
}

export type NightReport = Report & { readonly nightly: Night };

/**
 * Tests the releases that are due, oldest first, or else searches the newest further. A release is saved as tested
 * together with its changes, which stay in `state.unreported` until the caller has delivered the report.
 */
export async function night(
  state: State,
  save: (state: State) => void,
  settings: NightSettings,
  watcher: Watcher,
): Promise<NightReport> {
  const listing = await listReleases(state.feed, settings.preReleases, settings.signal);
  const releases = listing.releases.map((one) =>
    settings.sanitize ? { ...one, spec: withSanitizers(one.spec) } : one,
  );
  const { usable, due, notes } = plan(state, releases, settings);
  if (usable.length === 0) throw new UserError('--skip leaves no release to test.', 'Skip fewer releases.');
  const gathered =
    settings.gather === undefined ? { findings: [], notes: [], gaps: [] } : gather(settings.gather, settings.store);
  const resumed =
    state.unreported.length > 0 ? ['This report includes the changes of a night that was cut short.'] : [];
  tellUnstored(gathered.findings, state);
  const history = new History(state, usable, settings, watcher);
  const reports: Report[] = [];
  const visits: Visit[] = [];
  let open: Change[] = [];

  const visit = async (release: Release, status: Visit['status']) => {
    const { name, spec } = release;
    watcher.onSetUp?.(status === 'tested' ? `Testing ${name}` : `Searching ${name} further`);
    const report = await search(history, release, settings, watcher);
    if (report) reports.push(report);
    if (!report || report.interrupted || checkedNothing(report)) {
      const idle = report?.interrupted ? 'The night was interrupted.' : 'No case was run: give it more --time.';
      visits.push({ name, spec, status: 'not tested', reason: report ? idle : history.problems.get(name) });
      return;
    }
    const changes = await compare(history, release, report, settings);
    open = changes.filter(({ kind }) => kind === 'open');
    state.unreported.push(...changes.filter(({ kind }) => kind !== 'open'));
    markTested(history, release, settings);
    save(state);
    visits.push({ name, spec, status });
  };
  for (const release of due) if (!settings.signal?.aborted) await visit(release, 'tested');
  const newest = usable.findLast((release) => history.isTested(release) || due.length === 0);
  const newestWasVisited = visits.some(({ name }) => name === newest?.name);
  if (newest && !newestWasVisited && !settings.signal?.aborted) await visit(newest, 'searched further');

  const report = sideBySide(settings.seed, reports);
  const having = (kind: Change['kind']) => state.unreported.filter((change) => change.kind === kind);
  const alarms = [...having('new'), ...having('regressed')];
  const uncompared = [...history.problems]
    .filter(([name]) => !visits.some((one) => one.name === name))
    .map(([name, problem]) => `Nothing could be replayed on ${name}: ${problem.replace(/\s*\n\s*/g, ' ')}`);
  return {
    ...report,
    interrupted: settings.signal?.aborted ?? false,
    notes: [...listing.notes, ...notes, ...resumed, ...gathered.notes, ...report.notes],
    warnings: [...report.warnings, ...unsearched(report), ...uncompared, ...gathered.gaps],
    nightly: {
      feed: state.feed,
      shard: settings.shard,
      releases: visits,
      complete: gathered.gaps.length === 0 && visits.every(({ status }) => status !== 'not tested'),
      new: having('new'),
      regressed: having('regressed'),
      fixed: having('fixed'),
      open: open.filter(({ seed }) => !alarms.some((alarm) => alarm.seed === seed)),
    },
  };
}

async function search(history: History, release: Release, settings: NightSettings, watcher: Watcher) {
  try {
    return await run({ ...settings, targets: [release.spec], replaysAreFree: true }, watcher);
  } catch (error) {
    if (!(error instanceof UserError) || settings.signal?.aborted) throw error;
    history.problems.set(release.name, error.message);
    return undefined;
  }
}

/** A night with --only must not keep a later, wider night from testing the rest. */
function markTested(history: History, release: Release, { properties }: NightSettings): void {
  const record = history.recordOf(release);
  if (record.tested === 'all') return;
  const ids = new Set([...record.tested, ...properties.map(({ id }) => id)]);
  record.tested = catalogue.every(({ id }) => ids.has(id)) ? 'all' : [...ids];
}

function unsearched({ results }: Report): string[] {
  const late = results.filter(({ status, reason }) => status === 'skipped' && reason?.includes('time ran out'));
  const properties = new Set(late.map(({ property }) => property));
  return properties.size > 0
    ? [`The --time ran out before the first case of ${properties.size} of the properties.`]
    : [];
}
