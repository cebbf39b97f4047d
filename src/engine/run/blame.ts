import type { CaseInputs } from '../../inputs/record.ts';
import type { Signature } from '../../model/failure.ts';
import type { Attribution, Finding } from '../../model/finding.ts';
import { differenceFrom } from '../../property/same-as-library.ts';
import { findProperty } from '../../property/suite.ts';
import type { Subject } from '../../subjects/common/subject.ts';
import { firstTargetOf } from '../findings.ts';
import { type Evidence, type TestBed, type Trial, tryFresh } from '../trial.ts';

/** A binding that cannot seed Scotch may have run with any random state, so this many seeds are tried. */
const SEEDS = 20;
/** If the library crashes, hangs, overruns or returns an error, it is blamed for any failure of its binding. */
const SEVERE_SYMPTOMS = ['crash', 'hang', 'overrun', 'error'];

const NOT_REPRODUCIBLE = unknown('the case does not fail alone, so a direct call proves nothing');

type Setting = Pick<TestBed, 'suite' | 'timeout'>;

/** Adds to each finding on a binding whether the binding or its library is at fault. */
export async function withBlame(findings: readonly Finding[], subjects: readonly Subject[], setting: Setting) {
  const done: Finding[] = [];
  for (const finding of findings) {
    const subject = subjects.find((one) => firstTargetOf(finding, one) >= 0);
    const needsBlame = subject?.binding && !finding.blame;
    done.push(needsBlame ? { ...finding, ...(await attribute(finding, subject, setting)) } : finding);
  }
  return done;
}

async function attribute(finding: Finding, subject: Subject, { suite, timeout }: Setting): Promise<Attribution> {
  const { library, reproducer: write } = subject.binding!;
  const property = findProperty(suite, finding.property)!;
  const inputs = finding.case.inputs as CaseInputs;
  const reproducer = await write(property.program(inputs), timeout);
  if (typeof library === 'string') return { ...unknown(library), reproducer };
  const found = await blame({ property, inputs, failure: finding }, subject, library, timeout);
  const isUnconfirmed = found.blame === 'binding' && (finding.status === 'flaky' || finding.needsHistory);
  return { ...(isUnconfirmed ? NOT_REPRODUCIBLE : found), reproducer };
}

/** Whose fault a failure is, going by the same case on `direct`, the library that the binding loaded. */
async function blame(
  { property, inputs, failure }: Pick<Evidence, 'property' | 'inputs'> & { readonly failure: Signature },
  binding: Subject,
  direct: Subject,
  timeout: number,
): Promise<Attribution> {
  const tryOn = (subject: Subject, step: number) => {
    const seeded = step === 0 ? inputs : { ...inputs, seed: 1000 * step };
    return tryFresh(subject, { property, inputs: seeded, target: 0, hangSeconds: timeout });
  };
  if (failure.clause === 'same-as-library') return blameDifference(await tryOn(direct, 0), await tryOn(direct, 0));
  const isSeeded = binding.binding!.canSeed;
  const isSame = (other: Evidence) => other.failure.clause === failure.clause;
  let otherClause: string | undefined;
  for (let step = 0; step < SEEDS; step++) {
    const { observation, evidence } = await tryOn(direct, step);
    if (observation.kind === 'unsupported') return unknown(`the case cannot run directly: ${observation.reason}`);
    const cause = evidence.find(isSame) ?? evidence.find((other) => SEVERE_SYMPTOMS.includes(other.failure.symptom));
    if (cause && (step === 0 || !isSeeded))
      return {
        blame: 'library',
        blameReason: `called directly, it breaks ${cause.failure.clause}${isSame(cause) ? ' too' : ''}`,
      };
    otherClause ??= evidence[0]?.failure.clause;
    // The library's other failure may not be the cause. A seed on which only the binding fails shows that it is not.
    if (isSeeded && evidence.length === 0 && (step === 0 || (await tryOn(binding, step)).evidence.some(isSame)))
      return { blame: 'binding', blameReason: 'called directly, the library keeps this promise' };
  }
  if (isSeeded) return unknown(`called directly, the library breaks ${otherClause}, which may or may not be the cause`);
  return { blame: 'binding', blameReason: `called directly, the library keeps this promise, on ${SEEDS} seeds` };
}

function blameDifference({ observation: one }: Trial, { observation: other }: Trial): Attribution {
  if (one.kind !== 'returned' || other.kind !== 'returned' || differenceFrom(one, other))
    return unknown('two direct calls with the same seed do not agree either');
  return { blame: 'binding', blameReason: 'called directly, with the same seed, the library gives another result' };
}

function unknown(blameReason: string): Attribution {
  return { blame: 'unknown', blameReason };
}
