import type { CaseInputs } from '../inputs/record.ts';
import { siteOf } from '../model/death.ts';
import type { FailureRecord, Finding } from '../model/finding.ts';
import type { Target } from '../model/target.ts';
import { findProperty, type Suite } from '../property/suite.ts';
import type { Subject } from '../subjects/common/subject.ts';
import type { Evidence } from './trial.ts';

/** A new finding of one failure, on one target. Its case is not shrunk. */
export function findingOf(evidence: Evidence, seed: string, { id }: Target): Finding {
  const { inputs, observation, failure } = evidence;
  return {
    seed,
    status: 'new',
    ...recordOf(evidence),
    targets: [id],
    holdsOn: [],
    executions: 1,
    smallest: false,
    shrunk: false,
    case: { inputs },
    site: siteOf(evidence.badAccess ?? failure.facts),
    vertices: failure.vertices ?? [],
    outputs: observation.kind === 'returned' && !observation.failed ? observation.values : {},
    messages: (observation.kind !== 'unsupported' && observation.messages) || [],
    related: [],
  };
}

export function recordOf({ property: { id, input }, inputs, failure, badAccess, change }: Evidence): FailureRecord {
  const { clause, basis, routine, symptom, promise, expected, observed, shownIn, facts } = failure;
  const ofCase = { badAccess, change, size: input.size(inputs), traits: input.traits(inputs), case: { inputs } };
  return { property: id, clause, basis, routine, symptom, promise, expected, observed, shownIn, facts, ...ofCase };
}

/** The index among a subject's targets of the one on which a finding was first seen, or -1. */
export function firstTargetOf({ targets: [first] }: Finding, { targets }: Subject): number {
  return targets.findIndex(({ id }) => id === first);
}

/** What it takes to run a finding's case again where it was first seen. Undefined if that is not at hand. */
export function caseOf(finding: Finding, subjects: readonly Subject[], suite: Suite) {
  const subject = subjects.find((one) => firstTargetOf(finding, one) >= 0);
  const property = findProperty(suite, finding.property);
  if (!subject || !property) return undefined;
  return { subject, property, inputs: finding.case.inputs as CaseInputs, target: firstTargetOf(finding, subject) };
}
