import type { Change } from '../../model/night.ts';
import type { Report, ReportFinding } from '../../model/report.ts';
import { compareVersions } from '../../support/versions.ts';
import { type Release, versionOf } from '../../targets/release.ts';
import type { RunSettings } from '../settings.ts';
import { type History, verdictIn } from './history.ts';

type Scope = Pick<RunSettings, 'properties'> & { readonly lookBack: number };

/** The changes that the run on one release shows. They are also recorded in the state as reported. */
export async function compare(history: History, release: Release, report: Report, scope: Scope): Promise<Change[]> {
  const { state } = history;
  const record = history.recordOf(release);
  const findings = report.findings.filter(({ status }) => status !== 'flaky');
  noteOutcomes(history, release, report, findings);
  const earlier = history.before(release);
  const previous = earlier.find((other) => history.isTested(other)) ?? earlier[0];
  const unseen = findings.filter((finding) => finding.status === 'new' && !state.seen.includes(history.keyOf(finding)));
  await traceBack(history, release, unseen, earlier.slice(0, scope.lookBack));
  if (previous && history.isTested(previous)) await history.learn(previous, findings.map(history.keyOf));

  const changes = findings.map((finding): Change => {
    const { seed, defect, property, routine, observed, exposure } = finding;
    const kind = kindOf(history, release, finding);
    const about = { seed, defect: defect?.name, property, summary: defect?.summary ?? `${routine}: ${observed}` };
    const unstored = finding.file || defect ? undefined : true;
    return {
      kind,
      ...about,
      exposure,
      unstored,
      release: release.name,
      spec: release.spec,
      ...extent(history, release, finding),
    };
  });
  const fixed = previous ? await fixedSince(history, previous, release, report, scope) : [];
  const told = findings.filter((_, at) => changes[at]!.kind !== 'open').map(history.keyOf);
  record.told.push(...told, ...fixed.map(({ seed }) => seed));
  state.seen = [...new Set([...state.seen, ...findings.filter(({ status }) => status === 'new').map(history.keyOf)])];
  return [...changes, ...fixed];
}

function noteOutcomes(history: History, release: Release, report: Report, findings: readonly ReportFinding[]): void {
  const { outcomes } = history.recordOf(release);
  const widths = (ids: readonly string[]) => report.targets.flatMap(({ id, width }) => (ids.includes(id) ? width : []));
  for (const { seed, targets } of passesIn(report)) {
    // A replay that passes on only some targets may fail on the others under another finding's seed.
    if (targets.length === report.targets.length) outcomes[seed] = { fails: [], passes: widths(targets) };
  }
  for (const finding of findings)
    outcomes[history.keyOf(finding)] = { fails: widths(finding.targets), passes: widths(finding.holdsOn) };
}

function passesIn({ replayed = [] }: Report) {
  return replayed.filter(({ outcome, bearing, byLuck }) => !byLuck && (outcome === 'passes' || bearing === 'beside'));
}

/** Replays each finding on ever older releases, until one passes. */
async function traceBack(
  history: History,
  release: Release,
  findings: readonly ReportFinding[],
  earlier: readonly Release[],
): Promise<void> {
  let seeds = findings.map(history.keyOf);
  for (const older of earlier) {
    await history.learn(older, seeds);
    const verdict = (seed: string) => verdictIn(history.outcome(release, seed)!.fails, history.outcome(older, seed));
    seeds = seeds.filter((seed) => verdict(seed) !== 'passes');
  }
}

/** The earlier releases that have a verdict for a finding, newest first. */
function pastOf(history: History, release: Release, finding: ReportFinding) {
  const widths = history.outcome(release, history.keyOf(finding))!.fails;
  return history.before(release).flatMap((older) => {
    const verdict = verdictIn(widths, history.outcome(older, history.keyOf(finding)));
    return verdict ? [{ older, verdict }] : [];
  });
}

function kindOf(history: History, release: Release, finding: ReportFinding): Change['kind'] {
  const { defect, status } = finding;
  const key = history.keyOf(finding);
  if (history.recordOf(release).told.includes(key) || finding.accepted) return 'open';
  if (finding.pinned) return 'regressed';
  // A known defect only has the status "new" on a release that should have its fix.
  if (status === 'new' && !history.state.seen.includes(key)) return defect ? 'regressed' : 'new';
  const recorded = defect?.releases.failing ?? [];
  if (recorded.includes(versionOf(release.name)) && status === 'known') return 'open';
  const past = pastOf(history, release, finding);
  const at = past.findIndex(({ older }) => history.isTested(older));
  if (past[at]?.verdict !== 'passes') return 'open';
  const failedBefore =
    past.slice(at).some(({ verdict }) => verdict === 'fails') ||
    recorded.some((version) => compareVersions(version, versionOf(past[at]!.older.name)) < 0);
  return failedBefore ? 'regressed' : 'open';
}

function extent(history: History, release: Release, finding: ReportFinding): Pick<Change, 'since' | 'lastGood'> {
  const past = pastOf(history, release, finding);
  const good = past.findIndex(({ verdict }) => verdict === 'passes');
  const since = (good < 0 ? past.at(-1) : past[good - 1])?.older.name ?? release.name;
  if (good >= 0) return { since, lastGood: past[good]!.older.name };
  const recorded = finding.status === 'known' ? finding.defect?.releases.failing[0] : undefined;
  return { since: recorded && compareVersions(recorded, versionOf(since)) < 0 ? recorded : since };
}

/** Only a replay that is seen to fail on the one release and to pass on the other is fixed. */
async function fixedSince(
  history: History,
  previous: Release,
  release: Release,
  report: Report,
  { properties }: Scope,
): Promise<Change[]> {
  const { told } = history.recordOf(release);
  const candidates = [...history.replays()].filter(
    ([seed, { data, cases, decision }]) =>
      !told.includes(seed) &&
      (data.defect || decision?.accepted || history.state.seen.includes(seed)) &&
      cases.some(({ property }) => properties.includes(property)),
  );
  const lastFailure = (seed: string) => {
    const outcomes = history.before(release).flatMap((older) => history.outcome(older, seed) ?? []);
    return outcomes.find(({ fails, passes }) => fails.length + passes.length > 0)?.fails ?? [];
  };
  const seeds = candidates.map(([seed]) => seed);
  const passing = seeds.filter((seed) => passesIn(report).some((entry) => entry.seed === seed));
  await history.learn(previous, passing);
  const failedBefore = seeds.filter((seed) => lastFailure(seed).length > 0);
  await history.learn(release, failedBefore);
  return candidates
    .filter(([seed]) => verdictIn(lastFailure(seed), history.outcome(release, seed)) === 'passes')
    .map(([seed, { data }]) => ({
      kind: 'fixed',
      seed,
      defect: data.defect?.name,
      property: data.property,
      summary: data.defect?.summary ?? `${data.routine}: ${data.observed ?? data.clause}`,
      release: release.name,
      spec: release.spec,
    }));
}
