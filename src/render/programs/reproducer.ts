import type { CaseInputs } from '../../inputs/record.ts';
import type { Finding } from '../../model/finding.ts';
import { asksForSignatures } from '../../model/program.ts';
import { findProperty, type Suite } from '../../property/suite.ts';
import { messageOf, UserError } from '../../support/user-error.ts';
import { shownAsLoss } from '../c/loss.ts';
import { likeliestProgram } from '../c/program.ts';
import type { ShownFinding } from '../c/verdict.ts';
import { fortranProgram, isOfFortran } from '../fortran/program.ts';

export type Reproducer =
  | { readonly kind: 'program'; readonly language: string; readonly source: string }
  | { readonly kind: 'none'; readonly reason: string };

/**
 * A standalone program for the finding. If it cannot be written, the reason is given and nothing is thrown.
 * `tried` is its program in C or Fortran, if that was written for a target.
 */
export function reproducerOf(finding: Finding, suite: Suite, tried?: string): Reproducer {
  if (finding.intermittent?.tries)
    return { kind: 'none', reason: 'It shows too seldom for that. Its replay repeats the case.' };
  if (finding.needsHistory) return { kind: 'none', reason: 'It depends on earlier calls, which were not kept.' };
  if (finding.reproducer && finding.blame !== 'library') return { kind: 'program', ...finding.reproducer };
  try {
    const shown = shownOfFinding(finding, suite);
    if (isOfFortran(shown))
      return { kind: 'program', language: 'Fortran', source: tried ?? fortranProgram(shown).source };
    return { kind: 'program', language: 'C', source: tried ?? likeliestProgram(shownInC(shown, suite)).source };
  } catch (error) {
    return { kind: 'none', reason: messageOf(error) };
  }
}

export function shownInC(shown: ShownFinding, { workloads }: Suite): ShownFinding {
  if (asksForSignatures(shown.property.program(shown.inputs))) throw noProgramForDeclaration();
  const workload = workloads?.find(({ property }) => property === shown.property);
  return shown.loss ? shownAsLoss(shown, shown.loss, workload) : shown;
}

export function noProgramForDeclaration(): UserError {
  return new UserError('A wrong declaration in a binding has no program.', 'Its replay prints the one that is due.');
}

export function shownOfFinding(finding: Finding, suite: Suite): ShownFinding {
  const property = findProperty(suite, finding.property);
  if (property) return { ...finding, property, inputs: finding.case.inputs as CaseInputs };
  throw new UserError(`This version has no property ${finding.property}.`, 'Use the version that made the report.');
}
