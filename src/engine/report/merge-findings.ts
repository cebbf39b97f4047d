import { catalogue } from '../../../properties/index.ts';
import { isSimpler } from '../../inputs/order.ts';
import { signatureOf } from '../../model/failure.ts';
import { hasReplay, type ReportFinding, type ReportResult, type ReportSymptom } from '../../model/report.ts';
import { formRank } from '../../model/routines/variants.ts';
import type { CaseInputs } from '../../property/property.ts';
import { pointToOneCause } from '../cause/group.ts';
import { asIntermittent, mayBeOneRace, rateOf, recurs, sightingsIn } from '../cause/recurrence.ts';
import { STATUS_ORDER } from './build.ts';

/** One finding for each cause. As in one run, the smallest case leads, and among equals the one that came first. */
export function mergeFindings(
  reported: readonly ReportFinding[],
  targets: readonly string[],
  results: readonly ReportResult[],
): ReportFinding[] {
  const findings = withRecurringBelieved(reported, results);
  const rank = ({ status }: ReportFinding) => STATUS_ORDER.indexOf(status);
  const place = ({ status, property }: ReportFinding) =>
    status === 'known' ? 0 : catalogue.findIndex(({ id }) => id === property);
  const inOrder = findings.toSorted(
    (left, right) =>
      rank(left) - rank(right) || place(left) - place(right) || (left.caseNumber ?? -1) - (right.caseNumber ?? -1),
  );
  const groups: ReportFinding[][] = [];
  for (const finding of inOrder) {
    const group = groups.find((members) => members.some((member) => haveOneCause(member, finding)));
    if (group) group.push(finding);
    else groups.push([finding]);
  }
  return groups.map((group) => joined(group, targets));
}

/** Sightings in different shards count together, as they would have in one run. */
function withRecurringBelieved(findings: readonly ReportFinding[], results: readonly ReportResult[]): ReportFinding[] {
  const rare = findings.filter(
    ({ status, needsHistory, intermittent }) => status === 'flaky' || (needsHistory && intermittent),
  );
  const counted = rare.map((one) => ({ ...one, sightings: one.intermittent?.failures ?? one.sightings }));
  const confirmed = findings.filter(({ status, intermittent }) => status === 'new' && !intermittent);
  return findings.map((finding) => {
    if (!rare.includes(finding) || !recurs(finding, counted, confirmed)) return finding;
    const alike = counted.filter((one) => mayBeOneRace(one, finding) && recurs(one, counted, confirmed));
    const searched = results.filter(({ property }) => alike.some((one) => one.property === property));
    return asIntermittent(finding, { ...finding.intermittent, ...rateOf(alike, searched) });
  });
}

function haveOneCause(left: ReportFinding, right: ReportFinding): boolean {
  if (left.status !== right.status) return false;
  if (left.seed === right.seed) return true;
  if ((left.blame === 'binding') !== (right.blame === 'binding')) return false;
  if (left.intermittent && right.intermittent && mayBeOneRace(left, right)) return true;
  if (left.status === 'flaky' || (left.needsHistory && right.needsHistory)) return kindOf(left) === kindOf(right);
  const [one, other] = [left, right].map(evidenceIn);
  return one !== undefined && other !== undefined && pointToOneCause(one, other);
}

/** Nothing, for a finding that stays apart: a known defect, an unshrunk case, or one that this version cannot read. */
function evidenceIn(finding: ReportFinding) {
  const property = catalogue.find(({ id }) => id === finding.property);
  if (!property || finding.defect || !finding.shrunk || property.input.problem(finding.case.inputs)) return undefined;
  return { property, inputs: finding.case.inputs as CaseInputs, failure: finding };
}

function joined(group: readonly ReportFinding[], allTargets: readonly string[]): ReportFinding {
  const weightOf = (one: ReportFinding) => [
    Number(!hasReplay(one)),
    one.size.vertices,
    one.size.edges,
    formRank(one.routine),
  ];
  const lead = group.reduce((best, finding) => (isSimpler(weightOf(finding), weightOf(best)) ? finding : best));
  const targets = allTargets.filter((id) => group.some((finding) => finding.targets.includes(id)));
  const holdsOn = allTargets.filter(
    (id) => !targets.includes(id) && group.some((finding) => finding.holdsOn.includes(id)),
  );
  const symptoms = new Map<string, ReportSymptom>();
  for (const symptom of [lead, ...group].flatMap((finding) => [symptomOf(finding), ...finding.related]))
    if (!symptoms.has(kindOf(symptom))) symptoms.set(kindOf(symptom), symptom);
  const sightings = lead.status === 'flaky' ? sightingsIn(group) : undefined;
  return { ...lead, sightings, targets, holdsOn, related: [...symptoms.values()].slice(1) };
}

function symptomOf(finding: ReportFinding): ReportSymptom {
  const { property, clause, basis, routine, symptom, promise, expected, observed, size } = finding;
  return {
    property,
    clause,
    basis,
    routine,
    symptom,
    promise,
    expected,
    observed,
    size,
    case: { inputs: finding.case.inputs },
  };
}

function kindOf(symptom: ReportSymptom): string {
  return `${symptom.property} ${signatureOf(symptom)}`;
}
