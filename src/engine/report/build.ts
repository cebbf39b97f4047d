import type { CaseInputs } from '../../inputs/record.ts';
import type { Finding } from '../../model/finding.ts';
import { REPORT_FORMAT, type Report, type ReportFinding } from '../../model/report.ts';
import { byUrgency } from '../../model/severity.ts';
import type { Target } from '../../model/target.ts';
import { findProperty, type Suite } from '../../property/suite.ts';
import { withCalls } from '../../store/write.ts';
import { assessed } from './assess.ts';
import { notesOnDoubts } from './doubts.ts';
import { neverJudgedWarnings } from './never-judged.ts';
import { notesOnChecks, reportFixed, reportReplayed, skippedChecks } from './rechecks.ts';
import type { RunRecord } from './record.ts';
import { joinResults, searchResult } from './results.ts';
import { verdictsOf } from './verdicts.ts';

export function buildReport(run: RunRecord): Report {
  const { settings, seconds, subjects, searches, checks, findings, reach } = run;
  const targets = subjects.flatMap((subject) => subject.targets);
  const inOrder = settings.properties
    .flatMap(({ id }) =>
      subjects.flatMap((subject) =>
        searches.filter(({ search }) => search.property.id === id && search.subject === subject),
      ),
    )
    .map((one) => ({
      sightings: [],
      routines: new Map(),
      ...one,
      results: one.search.subject.targets.map((_, at) => searchResult(one, at, run)),
    }));
  const interrupted = settings.signal?.aborted ?? false;
  const ofSearches = inOrder.flatMap((one) => one.results);
  const graphs = settings.graphs?.map(({ file, summary, size, graph }) => {
    const own = inOrder.filter(({ source }) => source.graph === graph);
    return { file, summary, size, verdicts: verdictsOf(own, findings, interrupted) };
  });
  const results = graphs && graphs.length > 1 ? joinResults(ofSearches, findings) : ofSearches;
  return {
    format: REPORT_FORMAT,
    seed: settings.seed,
    shard: settings.shard,
    seconds,
    interrupted,
    targets,
    results,
    findings: reportFindings(findings, targets, settings.suite),
    ...(graphs && { graphs }),
    fixed: reportFixed(checks),
    replayed: reportReplayed(checks),
    reach,
    notes: [...notesOnChecks(checks), ...notesOnDoubts(inOrder.flatMap(({ search }) => search.doubts.open))],
    warnings: [...skippedChecks(checks), ...neverJudgedWarnings(results)],
  };
}

export function reportFindings(
  findings: readonly Finding[],
  targets: readonly Target[],
  suite: Suite,
): ReportFinding[] {
  return inReportOrder(findings, targets, suite).map((finding) => {
    const property = findProperty(suite, finding.property)!;
    return {
      ...withCalls(finding, property),
      description: property.input.describe(finding.case.inputs as CaseInputs),
      ...(suite.propertyFiles && !finding.defect && { propertyFiles: suite.propertyFiles }),
      // Left out for a known defect, since its record has them.
      ...(finding.defect && { distinctFrom: undefined, original: undefined }),
    };
  });
}

/** Assessed, and with the worst first. Each lists its targets in the order of the run. */
export function inReportOrder<One extends Finding>(
  findings: readonly One[],
  targets: readonly Target[],
  suite: Suite,
): One[] {
  const ids = targets.map(({ id }) => id);
  return findings
    .map((finding) => assessed(finding, suite))
    .sort(byUrgency)
    .map((finding) => ({
      ...finding,
      targets: ids.filter((id) => finding.targets.includes(id)),
      holdsOn: ids.filter((id) => finding.holdsOn.includes(id) && !finding.targets.includes(id)),
    }));
}
