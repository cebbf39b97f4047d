import { withShards } from '../../engine/guided/coverage.ts';
import { compare } from '../../engine/nightly/compare.ts';
import { History } from '../../engine/nightly/history.ts';
import { type PlanSettings, plan } from '../../engine/nightly/plan.ts';
import { recordUnstored } from '../../engine/nightly/unstored.ts';
import { sideBySide } from '../../engine/report/side-by-side.ts';
import type { RunSettings } from '../../engine/settings.ts';
import type { Change, NightReport, Visit } from '../../model/night.ts';
import { checkedNothing, type Report } from '../../model/report.ts';
import type { State } from '../../store/nightly-state.ts';
import { withSubjects } from '../../subjects/open.ts';
import { UserError } from '../../support/user-error.ts';
import { listReleases } from '../../targets/feed.ts';
import type { Release } from '../../targets/release.ts';
import { readSource } from '../../targets/source/read-source.ts';
import { withSanitizers } from '../../targets/spec.ts';
import { builtSpecOf } from '../../targets/spec-source.ts';
import type { Context } from '../options.ts';
import { runWith } from '../run.ts';
import { type ComparingOptions, withComparison } from './comparison.ts';
import { gather } from './gather.ts';

export interface NightOptions extends PlanSettings, ComparingOptions {
  readonly store: string;
  readonly lookBack: number;
  readonly preReleases?: boolean;
  readonly sanitize?: boolean;
  /** By default, the search of a git feed is guided. */
  readonly guided?: boolean | undefined;
  /** The folder that holds the output of the night's shards. */
  readonly gather?: string;
}

type NightSettings = RunSettings & NightOptions;

/** Tests the releases that are due, oldest first, or else searches the newest further. Saves the state after each. */
export async function night(
  state: State,
  save: (state: State) => void,
  settings: NightSettings,
  context: Context,
): Promise<NightReport> {
  const listing = await listReleases(state.feed, settings.preReleases ?? false, settings.signal);
  const releases = listing.releases.map((one) =>
    settings.sanitize ? { ...one, spec: withSanitizers(one.spec) } : one,
  );
  const { usable, due, notes } = plan(state, releases, settings);
  if (usable.length === 0) throw new UserError('--skip leaves no release to test.', 'Skip fewer releases.');
  const gathered =
    settings.gather === undefined
      ? { findings: [], coverage: [], notes: [], gaps: [] }
      : gather(settings.gather, settings.store, settings.suite);
  const resumed =
    state.unreported.length > 0 ? ['This report includes the changes of a night that was cut short.'] : [];
  recordUnstored(gathered.findings, state);
  const history = new History(state, usable, settings, ({ name, spec }, replays, use) => {
    context.onProgress?.(`Replaying ${replays} on ${name}, to compare`);
    return withSubjects([spec], context, ({ subjects }) => use(subjects));
  });
  const reports: Report[] = [];
  const visits: Visit[] = [];
  let open: Change[] = [];

  const visit = async (release: Release, status: Visit['status']) => {
    const { name, spec } = release;
    context.onProgress?.(status === 'tested' ? `Testing ${name}` : `Searching ${name} further`);
    const searched = await search(history, release, settings, context);
    const report = searched && (await withComparison(searched, release, history, settings, context));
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
  const place = ({ seed }: Change) => report.findings.findIndex((finding) => finding.seed === seed);
  const having = (kind: Change['kind']) =>
    state.unreported.filter((change) => change.kind === kind).sort((left, right) => place(left) - place(right));
  const alarms = [...having('new'), ...having('regressed')];
  const uncompared = [...history.problems]
    .filter(([name]) => !visits.some((one) => one.name === name))
    .map(([name, problem]) => `Nothing could be replayed on ${name}: ${problem.replace(/\s*\n\s*/g, ' ')}`);
  return {
    ...report,
    coverage: report.coverage && withShards(report.coverage, gathered.coverage),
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

async function search(history: History, release: Release, settings: NightSettings, context: Context) {
  try {
    const guided = settings.guided ?? /^(mpi:|sanitize:)*source:/.test(release.spec);
    const baseline = guided && builtSpecOf(release.spec) ? await baselineOf(history, release, context) : undefined;
    return await runWith({ ...settings, targets: [release.spec], replaysAreFree: true, guided, baseline }, context);
  } catch (error) {
    if (!(error instanceof UserError) || settings.signal?.aborted) throw error;
    history.problems.set(release.name, error.message);
    return undefined;
  }
}

/** The latest earlier release whose source can be read. */
async function baselineOf(history: History, release: Release, context: Context): Promise<string | undefined> {
  for (const { spec } of history.before(release)) {
    try {
      await readSource(builtSpecOf(spec)!, context);
      return spec;
    } catch (error) {
      if (!(error instanceof UserError) || context.signal?.aborted) throw error;
    }
  }
  return undefined;
}

/** A night with --only must not keep a later, wider night from testing the rest. */
function markTested(history: History, release: Release, { suite, properties }: NightSettings): void {
  const record = history.recordOf(release);
  if (record.tested === 'all') return;
  const ids = new Set([...record.tested, ...properties.map(({ id }) => id)]);
  record.tested = suite.properties.every(({ id }) => ids.has(id)) ? 'all' : [...ids];
}

function unsearched({ results }: Report): string[] {
  const late = results.filter(({ outOfTime }) => outOfTime);
  const properties = new Set(late.map(({ property }) => property));
  return properties.size > 0
    ? [`The --time ran out before the first case of ${properties.size} of the properties.`]
    : [];
}
