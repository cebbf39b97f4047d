import { defectsText } from '../../model/explanation.ts';
import { type Evidence, evidenceOf, type Finding } from '../../model/finding.ts';
import {
  REPORT_FORMAT,
  type Report,
  type ReportFinding,
  type ReportResult,
  type ReportSymptom,
} from '../../model/report.ts';
import { waiverFor } from '../../property/waivers.ts';
import { caseData } from '../../store/write.ts';
import type { Subject, Target } from '../../subjects/subject.ts';
import { groupedBy } from '../../support/grouped.ts';
import type { Recheck } from '../replay/recheck.ts';
import type { Lane } from '../search/property-search.ts';
import type { Reach } from '../search/reach.ts';
import type { RunSettings } from '../settings.ts';
import { notesOnChecks, reportFixed, reportReplayed, skippedChecks } from './rechecks.ts';

export const STATUS_ORDER = ['known', 'flaky', 'new'];

export interface RunRecord {
  readonly settings: RunSettings;
  readonly seconds: number;
  readonly subjects: readonly Subject[];
  readonly lanes: readonly Lane[];
  readonly checks: readonly Recheck[];
  readonly findings: readonly Finding[];
  readonly reach: Reach;
  readonly notes: readonly string[];
  readonly warnings: readonly string[];
}

export function buildReport({
  settings,
  seconds,
  subjects,
  lanes,
  checks,
  findings,
  reach,
  notes,
  warnings,
}: RunRecord): Report {
  const targets = subjects.flatMap((subject) => subject.targets);
  const interrupted = settings.signal?.aborted ?? false;
  const inOrder = settings.properties.flatMap((property) =>
    subjects.flatMap((subject) => lanes.filter((lane) => lane.property === property && lane.subject === subject)),
  );
  return {
    format: REPORT_FORMAT,
    seed: settings.seed,
    shard: settings.shard,
    seconds,
    interrupted,
    targets,
    results: inOrder.flatMap((lane) =>
      lane.subject.targets.map((_, at) => resultOf(lane, at, findings, checks, interrupted)),
    ),
    findings: reportFindings(findings, targets),
    fixed: reportFixed(checks),
    replayed: reportReplayed(checks),
    reach,
    notes: [...notes, ...notesOnChecks(checks)],
    warnings: [...warnings, ...skippedChecks(checks)],
  };
}

/** New findings come last, where a terminal leaves them in view. */
export function reportFindings(findings: readonly Finding[], targets: readonly Target[]): ReportFinding[] {
  const rank = ({ status }: Finding) => STATUS_ORDER.indexOf(status);
  return findings.toSorted((left, right) => rank(left) - rank(right)).map((finding) => reportFinding(finding, targets));
}

function resultOf(
  lane: Lane,
  at: number,
  findings: readonly Finding[],
  checks: readonly Recheck[],
  interrupted: boolean,
): ReportResult {
  const { property, subject } = lane;
  const target = subject.targets[at]!;
  const counts = lane.counts[at]!;
  const bears = (finding: Finding) =>
    evidenceOf(finding).some((evidence) => evidence.property === property) ||
    (finding.status === 'known' && counts.excluded > 0 && !waiverFor(property, [finding.defect!.name]).isEmpty);
  const statuses = findings
    .filter((finding) => finding.targets.includes(target) && bears(finding))
    .map(({ status }) => status);
  const shared = { property: property.id, target: target.id };
  const figures = { ...counts, seconds: Number((lane.seconds / subject.targets.length).toFixed(3)) };
  if (statuses.includes('new')) return { ...shared, status: 'failed', reason: lane.unsupported, ...figures };
  if (counts.executed === 0) {
    const cause =
      counts.excluded > 0
        ? whyExcluded(lane.blockers(at), checks)
        : lane.declined || 'the time ran out before its first case';
    const reason = lane.unsupported ?? (interrupted ? 'the run was interrupted' : cause);
    return { ...shared, status: 'skipped', reason, ...figures };
  }
  const unjudged = groupedBy([...lane.unjudged], ([, why]) => why).map(
    (alike) => `${alike.map(([clause]) => clause).join(', ')} not judged: ${alike[0]![1]}`,
  );
  const reason =
    [...(lane.unsupported ? [`some cases were not run: ${lane.unsupported}`] : []), ...unjudged].join('; ') ||
    undefined;
  if (lane.unjudged.size > 0 && lane.unjudged.size === property.clauses.length)
    return { ...shared, status: 'skipped', reason, ...figures };
  return { ...shared, status: statuses.includes('known') ? 'known' : 'passed', reason, ...figures };
}

function whyExcluded(names: readonly string[], checks: readonly Recheck[]): string {
  const records = names.flatMap(
    (name) => checks.find(({ replay }) => replay.data.defect?.name === name)?.replay.data.defect ?? [],
  );
  return `known defects excluded every case${records.length > 0 ? `: the first meets ${defectsText(records)}` : ''}`;
}

function reportFinding(finding: Finding, targets: readonly Target[]): ReportFinding {
  const { seed, status, main, related, executions, shrunk, defect, file } = finding;
  const { property, inputs, observation, failure } = main;
  return {
    seed,
    status,
    ...reportSymptom(main),
    targets: targets.filter((target) => finding.targets.includes(target)).map(({ id }) => id),
    holdsOn: (finding.holdsOn ?? []).filter((target) => !finding.targets.includes(target)).map(({ id }) => id),
    executions,
    caseNumber: finding.caseNumber,
    distinctFrom: defect ? undefined : finding.distinctFrom,
    smallest: finding.smallest ?? false,
    shrunk,
    needsHistory: finding.needsHistory,
    intermittent: finding.intermittent,
    sightings: finding.sightings,
    case: shrunk ? caseData(property, inputs) : { inputs },
    original: defect ? undefined : finding.original && { inputs: finding.original },
    description: property.input.describe(inputs),
    vertices: failure.vertices ?? [],
    outputs: observation.kind === 'returned' && !observation.failed ? observation.values : {},
    messages: (observation.kind !== 'unsupported' && observation.messages) || [],
    related: related.map((other) => ({ ...reportSymptom(other), case: { inputs: other.inputs } })),
    ...finding.attribution,
    defect,
    file,
  };
}

function reportSymptom({ property, inputs, failure }: Evidence): ReportSymptom {
  const { clause, basis, routine, symptom, promise, expected, observed } = failure;
  return {
    property: property.id,
    clause,
    basis,
    routine,
    symptom,
    promise,
    expected,
    observed,
    size: property.input.size(inputs),
  };
}
