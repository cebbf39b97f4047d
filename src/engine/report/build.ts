import type { CaseInputs } from '../../inputs/record.ts';
import { defectsText } from '../../model/defect.ts';
import { type Finding, failuresOf } from '../../model/finding.ts';
import { REPORT_FORMAT, type Reach, type Report, type ReportFinding, type ReportResult } from '../../model/report.ts';
import type { Target } from '../../model/target.ts';
import { findProperty, type Suite, waiverFor } from '../../property/suite.ts';
import { withCalls } from '../../store/write.ts';
import type { Subject } from '../../subjects/common/subject.ts';
import { groupedBy } from '../../support/grouped.ts';
import type { Recheck } from '../replay/recheck.ts';
import type { PropertySearch } from '../search/property-search.ts';
import type { RunSettings } from '../settings.ts';
import { notesOnChecks, reportFixed, reportReplayed, skippedChecks } from './rechecks.ts';

const STATUS_ORDER = ['known', 'flaky', 'new'];

export interface RunRecord {
  readonly settings: RunSettings;
  readonly seconds: number;
  readonly subjects: readonly Subject[];
  readonly searches: readonly PropertySearch[];
  readonly checks: readonly Recheck[];
  readonly findings: readonly Finding[];
  readonly reach: Reach;
}

export function buildReport(run: RunRecord): Report {
  const { settings, seconds, subjects, searches, checks, findings, reach } = run;
  const targets = subjects.flatMap((subject) => subject.targets);
  const inOrder = settings.properties.flatMap((property) =>
    subjects.flatMap((subject) => searches.filter((one) => one.property === property && one.subject === subject)),
  );
  return {
    format: REPORT_FORMAT,
    seed: settings.seed,
    shard: settings.shard,
    seconds,
    interrupted: settings.signal?.aborted ?? false,
    targets,
    results: inOrder.flatMap((search) => search.subject.targets.map((_, at) => searchResult(search, at, run))),
    findings: reportFindings(findings, targets, settings.suite),
    fixed: reportFixed(checks),
    replayed: reportReplayed(checks),
    reach,
    notes: notesOnChecks(checks),
    warnings: skippedChecks(checks),
  };
}

export function reportFindings(
  findings: readonly Finding[],
  targets: readonly Target[],
  suite: Suite,
): ReportFinding[] {
  return inReportOrder(findings, targets).map((finding) => {
    const property = findProperty(suite, finding.property)!;
    return {
      ...withCalls(finding, property),
      description: property.input.describe(finding.case.inputs as CaseInputs),
      // Left out for a known defect, since its record has them.
      ...(finding.defect && { distinctFrom: undefined, original: undefined }),
    };
  });
}

/** New findings come last, where a terminal leaves them in view. Each lists its targets in the order of the run. */
export function inReportOrder<One extends Finding>(findings: readonly One[], targets: readonly Target[]): One[] {
  const rank = ({ status }: Finding) => STATUS_ORDER.indexOf(status);
  const ids = targets.map(({ id }) => id);
  return findings
    .toSorted((left, right) => rank(left) - rank(right))
    .map((finding) => ({
      ...finding,
      targets: ids.filter((id) => finding.targets.includes(id)),
      holdsOn: ids.filter((id) => finding.holdsOn.includes(id) && !finding.targets.includes(id)),
    }));
}

function searchResult(search: PropertySearch, at: number, { settings, findings, checks }: RunRecord): ReportResult {
  const { property, subject, unsupported } = search;
  const target = subject.targets[at]!.id;
  const counts = search.counts[at]!;
  const bears = (finding: Finding) =>
    failuresOf(finding).some((failure) => failure.property === property.id) ||
    (finding.status === 'known' &&
      counts.excluded > 0 &&
      !waiverFor(settings.suite, property, [finding.defect!.name]).isEmpty);
  const statuses = findings.filter((one) => one.targets.includes(target) && bears(one)).map(({ status }) => status);
  const seconds = Number((search.seconds / subject.targets.length).toFixed(3));
  const result = (status: ReportResult['status'], reason: string | undefined) => ({
    property: property.id,
    target,
    status,
    reason,
    ...counts,
    seconds,
  });
  if (statuses.includes('new')) return result('failed', unsupported);
  if (counts.executed === 0) {
    const cause = counts.excluded > 0 ? whyExcluded(search.blockers(at), checks) : search.declined;
    const reason = unsupported ?? (settings.signal?.aborted ? 'the run was interrupted' : cause);
    if (reason) return result('skipped', reason);
    return { ...result('skipped', 'the time ran out before its first case'), outOfTime: true };
  }
  const unjudged = groupedBy([...search.unjudged], ([, why]) => why).map(
    (alike) => `${alike.map(([clause]) => clause).join(', ')} not judged: ${alike[0]![1]}`,
  );
  const reason =
    [...(unsupported ? [`some cases were not run: ${unsupported}`] : []), ...unjudged].join('; ') || undefined;
  if (search.unjudged.size > 0 && search.unjudged.size === property.clauses.length) return result('skipped', reason);
  return result(statuses.includes('known') ? 'known' : 'passed', reason);
}

function whyExcluded(names: readonly string[], checks: readonly Recheck[]): string {
  const records = names.flatMap(
    (name) => checks.find(({ replay }) => replay.data.defect?.name === name)?.replay.data.defect ?? [],
  );
  return `known defects excluded every case${records.length > 0 ? `: the first meets ${defectsText(records)}` : ''}`;
}
