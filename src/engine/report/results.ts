import { defectsText } from '../../model/defect.ts';
import { type Finding, failuresOf } from '../../model/finding.ts';
import type { ReportResult } from '../../model/report.ts';
import { waiverFor } from '../../property/suite.ts';
import { groupedBy } from '../../support/grouped.ts';
import type { Recheck } from '../replay/recheck.ts';
import type { Counts } from '../search/tally.ts';
import { FAILED_FAST } from '../settings.ts';
import type { RunRecord, Searched } from './record.ts';

/** Worst first. */
const RESULT_ORDER = ['failed', 'known', 'passed', 'skipped'] as const;

export function searchResult(
  { search, sightings }: Searched,
  at: number,
  { settings, findings, checks }: RunRecord,
): ReportResult {
  const { property, subject, unsupported } = search;
  const target = subject.targets[at]!.id;
  const counts = search.counts[at]!;
  const bears = (finding: Finding) =>
    failuresOf(finding).some((failure) => failure.property === property.id) ||
    (finding.status === 'known' &&
      finding.defect !== undefined &&
      counts.excluded > 0 &&
      !waiverFor(settings.suite, property, [finding.defect.name]).isEmpty);
  const statuses = findings.filter((one) => one.targets.includes(target) && bears(one)).map(({ status }) => status);
  // On the user's own call, a known defect counts where that call met it.
  const isAccepted = findings.some((one) => one.accepted && one.targets.includes(target) && bears(one));
  const isMet = sightings?.some((one) => one.target === at && one.defects.length > 0);
  const isKnown = isAccepted || (isMet ?? statuses.includes('known'));
  const seconds = Number((search.seconds / subject.targets.length).toFixed(3));
  // The few cases of a wrapper are there for the comparison with C. The clauses have their own property.
  const neverJudged = counts.executed > 0 && !property.inC ? [...search.neverJudged[at]!] : [];
  const result = (status: ReportResult['status'], reason: string | undefined) => ({
    property: property.id,
    target,
    status,
    reason,
    ...counts,
    ...(neverJudged.length > 0 && { neverJudged }),
    ...ranksField(search.ranksRun),
    seconds,
  });
  if (statuses.includes('new')) return result('failed', unsupported);
  if (counts.executed === 0) {
    const cause = counts.excluded > 0 ? whyExcluded(search.blockers(at), checks) : search.declined;
    const reason = unsupported ?? (settings.signal?.aborted ? whyStopped(settings.signal) : cause);
    if (reason) return result('skipped', reason);
    return { ...result('skipped', 'the time ran out before its first case'), outOfTime: true };
  }
  const unjudged = groupedBy([...search.unjudged], ([, why]) => why).map(
    (alike) => `${alike.map(([clause]) => clause).join(', ')} not judged: ${alike[0]![1]}`,
  );
  const reason =
    [...(unsupported ? [`some cases were not run: ${unsupported}`] : []), ...unjudged].join('; ') || undefined;
  const alwaysSkipped = neverJudged.filter((clause) => search.unjudged.has(clause));
  if (alwaysSkipped.length > 0 && alwaysSkipped.length === property.clauses.length) return result('skipped', reason);
  return result(isKnown ? 'known' : 'passed', reason);
}

function whyStopped({ reason }: AbortSignal): string {
  return reason === FAILED_FAST ? FAILED_FAST.message : 'the run was interrupted';
}

function whyExcluded(names: readonly string[], checks: readonly Recheck[]): string {
  const records = names.flatMap(
    (name) => checks.find(({ replay }) => replay.data.defect?.name === name)?.replay.data.defect ?? [],
  );
  return `known defects excluded every case${records.length > 0 ? `: the first meets ${defectsText(records)}` : ''}`;
}

/** One result for each property and target, with the worst status of its shards or its graphs. */
export function joinResults(results: readonly ReportResult[], findings: readonly Finding[]): ReportResult[] {
  return groupedBy(results, ({ property, target }) => `${property} ${target}`).map((alike) => joined(alike, findings));
}

function joined(alike: readonly ReportResult[], findings: readonly Finding[]): ReportResult {
  const { property, target } = alike[0]!;
  // What was flaky in each shard may be a finding in the whole.
  const fails = findings.some(
    (one) => one.status === 'new' && one.property === property && one.targets.includes(target),
  );
  const bearing = findings.filter(
    (one) => one.targets.includes(target) && failuresOf(one).some((failure) => failure.property === property),
  );
  // A finding may have been accepted since its shard ran.
  const isAccepted = bearing.some(({ accepted }) => accepted) && bearing.every((one) => one.status !== 'new');
  const worst = RESULT_ORDER.find((wanted) => alike.some((result) => result.status === wanted))!;
  const status = fails ? 'failed' : isAccepted && worst === 'failed' ? 'known' : worst;
  const sum = (field: keyof Counts | 'seconds') => alike.reduce((total, result) => total + (result[field] ?? 0), 0);
  const reason = alike.find(
    (result) => result.reason && (result.status === 'skipped') === (status === 'skipped'),
  )?.reason;
  const figures = {
    cases: sum('cases'),
    executed: sum('executed'),
    excluded: sum('excluded'),
    avoided: sum('avoided'),
    excused: sum('excused'),
    seconds: Number(sum('seconds').toFixed(3)),
  };
  const ran = alike.filter(({ executed }) => executed > 0);
  const neverJudged = ran[0]?.neverJudged?.filter((clause) => ran.every((one) => one.neverJudged?.includes(clause)));
  return {
    property,
    target,
    status,
    reason,
    ...figures,
    ...(neverJudged?.length && { neverJudged }),
    ...ranksField(alike.flatMap(({ ranks = [] }) => ranks)),
  };
}

function ranksField(counts: Iterable<number>): Pick<ReportResult, 'ranks'> {
  const ranks = [...new Set(counts)].sort((left, right) => left - right);
  return ranks.length > 0 ? { ranks } : {};
}
