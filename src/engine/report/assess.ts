import type { CaseInputs } from '../../inputs/record.ts';
import { mostExposed } from '../../model/exposure.ts';
import { type FailureRecord, type Finding, failuresOf } from '../../model/finding.ts';
import { citationOf } from '../../property/citation.ts';
import { exposureOf } from '../../property/exposure.ts';
import { findProperty, type Suite } from '../../property/suite.ts';

/** Adds a finding's exposure, and the manual's section for each of its failures. */
export function assessed<One extends Finding>(finding: One, suite: Suite): One {
  const cited = <Failed extends FailureRecord>(failure: Failed) => {
    const property = findProperty(suite, failure.property);
    return property ? { ...failure, ...citationOf(property, failure) } : failure;
  };
  const ofCases = () => mostExposed([finding.exposure, ...failuresOf(finding).map((one) => exposureIn(one, suite))]);
  return { ...cited(finding), exposure: finding.defect?.exposure ?? ofCases(), related: finding.related.map(cited) };
}

/** A merged report may hold a case that this suite cannot read. */
function exposureIn(failure: FailureRecord, suite: Suite) {
  const property = findProperty(suite, failure.property);
  const inputs = failure.case?.inputs;
  return property && !property.input.problem(inputs) ? exposureOf(property, inputs as CaseInputs, failure) : undefined;
}
