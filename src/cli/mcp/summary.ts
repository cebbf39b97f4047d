import * as v from 'valibot';
import { suspectFunction } from '../../model/finding.ts';
import { checkedNothing, hasNewFinding, type Report, type ReportFinding } from '../../model/report.ts';
import { coverageLines } from '../../render/coverage.ts';
import { groupedBy } from '../../support/grouped.ts';
import { some } from '../../support/words.ts';
import { described, optional } from './tool.ts';

/** Without `detail`. */
const MOST = { findings: 8, lines: 16, remarks: 6, characters: 300 };

const finding = v.object({
  seed: described(v.string(), 'For the tools replay and reproducer.'),
  status: v.picklist(['new', 'known', 'flaky']),
  property: v.string(),
  clause: v.string(),
  routine: v.string(),
  symptom: v.string(),
  expected: v.string(),
  observed: v.string(),
  targets: v.array(v.string()),
  size: v.object({ vertices: v.number(), edges: v.number() }),
  shrunk: described(v.boolean(), 'Whether the case is minimal.'),
  description: described(v.array(v.string()), 'The case in words.'),
  defect: v.optional(v.string()),
  blame: v.optional(v.string()),
  suspectFunctions: optional(v.array(suspectFunction), 'For a wrong answer: a hint at where to look.'),
  inputs: optional(v.unknown(), 'The case as data. A large one is only given with detail.'),
  outputs: optional(v.unknown(), 'With detail: what the calls gave.'),
  related: optional(v.array(v.string()), 'With detail: the other failures of the same cause.'),
});

export const summarySchema = v.object({
  verdict: described(
    v.picklist(['failed', 'passed', 'nothing checked']),
    'failed: there is a new finding, or a replay reproduces.',
  ),
  seed: v.union([v.number(), v.string()]),
  cases: v.number(),
  seconds: v.number(),
  findings: described(v.array(finding), 'The worst first. A search only lists its known ones with detail.'),
  moreFindings: described(v.number(), 'How many were left out for brevity.'),
  knownDefects: described(v.array(v.string()), 'The known defects that the targets have in these properties.'),
  remarks: described(v.array(v.string()), 'Warnings, what was skipped and why, and notes.'),
});

type Summary = v.InferOutput<typeof summarySchema>;

/** `isReplay`: a known defect that reproduces is then the answer, and not a matter of course. */
export function summaryOf(report: Report, detail = false, isReplay = false): Summary {
  const listed = report.findings.filter(({ status }) => status !== 'known' || detail || isReplay);
  const shown = detail ? listed : listed.slice(0, MOST.findings);
  const fails = isReplay ? report.findings.length > 0 : hasNewFinding(report);
  const remarks = [...report.warnings, ...coverageLines(report), ...skipsOf(report), ...report.notes];
  return {
    verdict: fails ? 'failed' : checkedNothing(report) ? 'nothing checked' : 'passed',
    seed: report.seed,
    cases: report.results.reduce((sum, { executed }) => sum + executed, 0),
    seconds: Number(report.seconds.toFixed(1)),
    findings: shown.map((one) => findingOf(one, detail)),
    moreFindings: listed.length - shown.length,
    knownDefects: [...new Set(report.findings.flatMap(({ defect }) => defect?.name ?? []))],
    remarks: detail ? remarks : brief(remarks, MOST.remarks),
  };
}

function findingOf(one: ReportFinding, detail: boolean): Summary['findings'][number] {
  const { seed, status, property, clause, routine, symptom, expected, observed, targets, size, shrunk, blame } = one;
  const related = one.related.map((other) => `${other.property}: ${other.clause} in ${other.routine}`);
  const isSmall = JSON.stringify(one.case.inputs).length <= (MOST.lines * MOST.characters) / 4;
  return {
    ...{ seed, status, property, clause, routine, symptom, expected, observed, size, shrunk, blame },
    targets: [...targets],
    description: detail ? [...one.description] : brief(one.description, MOST.lines),
    defect: one.defect?.name,
    suspectFunctions: one.suspectFunctions && [...one.suspectFunctions],
    ...((detail || isSmall) && { inputs: one.case.inputs }),
    ...(detail && { outputs: one.outputs, related }),
  };
}

function skipsOf({ results }: Report): string[] {
  const skipped = results.filter(({ status }) => status === 'skipped');
  return groupedBy(skipped, ({ reason = '' }) => reason)
    .sort((left, right) => right.length - left.length)
    .map(
      (alike) => `Skipped ${some([...new Set(alike.map(({ property }) => property))], 3, ', ')}: ${alike[0]!.reason}`,
    );
}

function brief(lines: readonly string[], most: number): string[] {
  const kept = lines
    .slice(0, most)
    .map((line) => (line.length > MOST.characters ? `${line.slice(0, MOST.characters)}…` : line));
  return lines.length > most ? [...kept, `… and ${lines.length - most} more, with detail`] : kept;
}
