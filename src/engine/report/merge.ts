import { type Finding, failuresOf } from '../../model/finding.ts';
import {
  fromAll,
  REPORT_FORMAT,
  type Report,
  type ReportFinding,
  type ReportFixed,
  type ReportResult,
} from '../../model/report.ts';
import type { Suite } from '../../property/suite.ts';
import type { StoredReplay } from '../../store/read.ts';
import { groupedBy } from '../../support/grouped.ts';
import { UserError } from '../../support/user-error.ts';
import { some } from '../../support/words.ts';
import { groupFindings } from '../cause/group.ts';
import { withRecurringAsNew } from '../cause/recurrence.ts';
import { joinCoverage } from '../guided/coverage.ts';
import { isRecorded } from '../replay/recheck.ts';
import { joinReach } from '../search/reach.ts';
import { inReportOrder } from './build.ts';
import { mergeGraphs } from './join-verdicts.ts';
import { neverJudgedWarnings } from './never-judged.ts';
import { joinResults } from './results.ts';

export interface NamedReport {
  readonly file: string;
  readonly report: Report;
}

/** The report that one run with these `replays` in its store would have given. It is `interrupted` if a shard is, or is missing. */
export function mergeReports(
  named: readonly NamedReport[],
  suite: Suite,
  replays: readonly StoredReplay[] = [],
): Report {
  const reports = named.map(({ report }) => report);
  const gaps = missingShards(named);
  const targets = groupedBy(fromAll(reports, 'targets'), ({ id }) => id).map(([first]) => first!);
  const ids = targets.map(({ id }) => id);
  const results = fromAll(reports, 'results');
  const merged = mergeFindings(fromAll(reports, 'findings'), results, suite).map((one) => decided(one, replays));
  const findings = inReportOrder(merged, targets, suite);
  const joined = joinResults(results, findings);
  const graphs = fromAll(reports, 'graphs');
  const behaviours = groupedBy(fromAll(reports, 'behaviours'), ({ target }) => target).map(([first]) => first!);
  const reaches = reports.flatMap(({ reach }) => reach ?? []);
  const joinReplays = <T extends ReportFixed & { outcome?: string; bearing?: string }>(entries: readonly T[]): T[] =>
    groupedBy(entries, ({ seed, outcome, bearing }) => `${seed} ${outcome} ${bearing}`)
      .map((alike) => {
        const failing = findings.find(({ seed }) => seed === alike[0]!.seed)?.targets ?? [];
        return {
          ...alike[0]!,
          targets: ids.filter((id) => !failing.includes(id) && alike.some((entry) => entry.targets.includes(id))),
        };
      })
      .filter((entry) => entry.targets.length > 0);
  return {
    format: REPORT_FORMAT,
    seed: reports[0]!.seed,
    seconds: Math.max(...reports.map(({ seconds }) => seconds)),
    interrupted: gaps.length > 0 || reports.some(({ interrupted }) => interrupted),
    targets,
    results: joined,
    findings,
    ...(graphs.length > 0 && { graphs: mergeGraphs(graphs, findings) }),
    fixed: joinReplays(fromAll(reports, 'fixed')),
    replayed: joinReplays(fromAll(reports, 'replayed')),
    ...(reaches.length > 0 && { reach: joinReach(reaches) }),
    ...(reports.some(({ coverage }) => coverage) && { coverage: joinCoverage(fromAll(reports, 'coverage')) }),
    ...(behaviours.length > 0 && { behaviours }),
    notes: [...new Set(reports.flatMap(({ notes }) => notes))],
    warnings: [...new Set(reports.flatMap(lastingWarnings)), ...gaps, ...neverJudgedWarnings(joined)],
  };
}

/** A clause that one shard never judged may have been judged in another. */
function lastingWarnings({ warnings, results }: Report): string[] {
  const ofShard = neverJudgedWarnings(results);
  return warnings.filter((warning) => !ofShard.includes(warning));
}

/** A merge runs nothing, so an acceptance that the shards lacked covers only its own seed and failures. */
function decided(finding: ReportFinding, replays: readonly StoredReplay[]): ReportFinding {
  const replay = replays.find(({ data, decision }) => decision && data.seed === finding.seed);
  if (!replay || finding.status === 'flaky') return finding;
  const { accepted, pinned } = replay.decision!;
  if (pinned) return { ...finding, status: 'new', accepted: undefined, pinned };
  const isCovered = failuresOf(finding).every((failure) => isRecorded(replay, { failure }));
  return isCovered ? { ...finding, status: 'known', accepted, pinned: undefined, file: replay.file } : finding;
}

/** Findings are grouped in the order in which one run meets them, and sightings in different shards count together. */
function mergeFindings(reported: readonly ReportFinding[], results: readonly ReportResult[], suite: Suite) {
  const casesRun = (alike: readonly Finding[]) =>
    results
      .filter(({ property }) => alike.some((one) => one.property === property))
      .reduce((total, { executed }) => total + executed, 0);
  const place = ({ status, property }: Finding) =>
    status === 'known' ? 0 : suite.properties.findIndex(({ id }) => id === property);
  return groupFindings(
    withRecurringAsNew(reported, casesRun).sort(
      (left, right) => place(left) - place(right) || (left.caseNumber ?? -1) - (right.caseNumber ?? -1),
    ),
  );
}

/** Shards of one search share its targets. Reports that are no shards, or are of other targets, are simply added. */
function missingShards(named: readonly NamedReport[]): string[] {
  const searches = groupedBy(
    named.filter(({ report }) => report.shard),
    ({ report }) => report.targets.map(({ id }) => id).join(', '),
  );
  return searches.flatMap((shards) => {
    const [{ file, report }] = shards as [NamedReport];
    const { count } = report.shard!;
    const mismatch = shards.find((other) => other.report.seed !== report.seed || other.report.shard!.count !== count);
    if (mismatch)
      throw new UserError(
        `${file} and ${mismatch.file} are shards of different searches.`,
        'Give every shard the same --seed, and the same N in --shard I/N.',
      );
    const same = groupedBy(shards, (shard) => String(shard.report.shard!.index)).find((alike) => alike.length > 1);
    if (same) throw new UserError(`${same[0]!.file} and ${same[1]!.file} are the same shard.`, 'Give each shard once.');
    const present = new Set(shards.map((shard) => shard.report.shard!.index));
    const missing = Array.from({ length: count }, (_, at) => at + 1).filter((index) => !present.has(index));
    return missing.length > 0 ? [`Of ${count} shards, these are missing: ${some(missing, 20, ', ')}.`] : [];
  });
}
