import { catalogue } from '../../properties/index.ts';
import { formRank } from '../finding/forms.ts';
import { pointToOneCause } from '../finding/group.ts';
import { signatureOf } from '../property/judge.ts';
import type { CaseInputs } from '../property/property.ts';
import { STATUS_ORDER } from '../report/build.ts';
import type { ReportFinding, ReportSymptom } from '../report/report.ts';
import { isSimpler } from '../shrink/order.ts';

/** One finding for each cause. As in one run, the smallest case leads, and among equals the one that came first. */
export function mergeFindings(findings: readonly ReportFinding[], targets: readonly string[]): ReportFinding[] {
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

function haveOneCause(left: ReportFinding, right: ReportFinding): boolean {
  if (left.status !== right.status) return false;
  if (left.seed === right.seed) return true;
  if ((left.blame === 'binding') !== (right.blame === 'binding')) return false;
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
  const weightOf = ({ size, routine }: ReportFinding) => [size.vertices, size.edges, formRank(routine)];
  const lead = group.reduce((best, finding) => (isSimpler(weightOf(finding), weightOf(best)) ? finding : best));
  const targets = allTargets.filter((id) => group.some((finding) => finding.targets.includes(id)));
  const holdsOn = allTargets.filter(
    (id) => !targets.includes(id) && group.some((finding) => finding.holdsOn.includes(id)),
  );
  const symptoms = new Map<string, ReportSymptom>();
  for (const symptom of [lead, ...group].flatMap((finding) => [symptomOf(finding), ...finding.related]))
    if (!symptoms.has(kindOf(symptom))) symptoms.set(kindOf(symptom), symptom);
  return { ...lead, targets, holdsOn, related: [...symptoms.values()].slice(1) };
}

function symptomOf({
  property,
  clause,
  basis,
  routine,
  symptom,
  promise,
  expected,
  observed,
  size,
}: ReportSymptom): ReportSymptom {
  return { property, clause, basis, routine, symptom, promise, expected, observed, size };
}

function kindOf(symptom: ReportSymptom): string {
  return `${symptom.property} ${signatureOf(symptom)}`;
}
