import type { CaseInputs } from '../../inputs/record.ts';
import type { Attribution, Finding } from '../../model/finding.ts';
import type { Call } from '../../model/program.ts';
import { cName } from '../../model/routines/index.ts';
import { differenceFrom } from '../../property/same-as-library.ts';
import { findProperty, type Suite, waiverFor } from '../../property/suite.ts';
import type { Subject } from '../../subjects/common/subject.ts';
import { firstTargetOf } from '../findings.ts';
import { type Evidence, type TestBed, type Trial, tryFresh, unexplained } from '../trial.ts';
import { claimOf } from './claim.ts';

/** A binding that cannot seed Scotch may have run with any random state, so this many seeds are tried. */
const SEEDS = 20;
/** If the library crashes, hangs, overruns or returns an error, it is blamed for any failure of its binding. */
const SEVERE_SYMPTOMS = ['crash', 'hang', 'overrun', 'error'];

const PASSED: Record<string, (call: Call) => boolean> = {
  'base 1': ({ args }) => args.base === 1,
  'vertex loads': ({ args }) => Array.isArray(args.vertexLoads),
  'edge loads': ({ args }) => Array.isArray(args.arcLoads),
};

const NOT_REPRODUCIBLE = unknown('the case does not fail alone, so a direct call proves nothing');

type Setting = Pick<TestBed, 'suite' | 'timeout'>;

/** Adds to each finding on a binding whether the binding or its library is at fault, and its reproducer. */
export async function withBlame(findings: readonly Finding[], subjects: readonly Subject[], setting: Setting) {
  const done: Finding[] = [];
  for (const finding of findings) {
    const subject = subjects.find((one) => firstTargetOf(finding, one) >= 0);
    const blamed = subject?.binding && !finding.blame ? await blamedOn(subject, finding, setting) : finding;
    done.push(subject?.binding && !finding.reproducer ? await withReproducer(subject, blamed, setting) : blamed);
  }
  return done;
}

/** The finding with its blame, if the subject is a binding. A search does this at once, since it may be interrupted. */
export async function blamedOn(subject: Subject, finding: Finding, { suite, timeout }: Setting): Promise<Finding> {
  if (!subject.binding) return finding;
  const { library } = subject.binding;
  const property = findProperty(suite, finding.property)!;
  const inputs = finding.case.inputs as CaseInputs;
  const program = property.program(inputs);
  const called = [...new Set(program.map(({ routine }) => cName(routine)))];
  const passed = Object.keys(PASSED).filter((trait) => program.some(PASSED[trait]!));
  if (finding.symptom === 'abi') return { ...finding, blame: 'binding', blameReason: 'the declaration is its own' };
  if (typeof library === 'string') return { ...finding, ...unknown(library) };
  const found = await blame(finding, subject, library, { suite, timeout });
  const isUnconfirmed = found.blame === 'binding' && (finding.status === 'flaky' || finding.needsHistory);
  return { ...finding, ...(isUnconfirmed ? NOT_REPRODUCIBLE : found), called, passed };
}

async function withReproducer(subject: Subject, finding: Finding, { suite, timeout }: Setting): Promise<Finding> {
  const property = findProperty(suite, finding.property)!;
  const inputs = finding.case.inputs as CaseInputs;
  const mayAgree = finding.blame === 'binding' && ['wrong', 'error', 'overrun'].includes(finding.symptom);
  const seen = mayAgree && (await tryFresh(subject, { property, inputs, target: 0, hangSeconds: timeout })).observation;
  const claim = claimOf(finding, property, seen && seen.kind === 'returned' ? seen : undefined);
  return { ...finding, reproducer: await subject.binding!.reproducer(property.program(inputs), claim, timeout) };
}

/** Whose fault a failure is, going by the same case on `direct`, the library that the binding loaded. */
async function blame(
  failure: Finding,
  binding: Subject,
  direct: Subject,
  { suite, timeout }: Setting,
): Promise<Attribution> {
  const property = findProperty(suite, failure.property)!;
  const inputs = failure.case.inputs as CaseInputs;
  const tryOn = (subject: Subject, step: number) => {
    const seeded = step === 0 ? inputs : { ...inputs, seed: 1000 * step };
    return tryFresh(subject, { property, inputs: seeded, target: 0, hangSeconds: timeout });
  };
  if (failure.clause === 'same-as-library') return blameDifference(await tryOn(direct, 0), await tryOn(direct, 0));
  const isSeeded = binding.binding!.canSeed;
  const isSame = (other: Evidence) => other.failure.clause === failure.clause;
  let otherClause: string | undefined;
  for (let step = 0; step < SEEDS; step++) {
    const { observation, evidence: all } = await tryOn(direct, step);
    const evidence = all.filter((other) => mayCause(other, failure, suite));
    if (observation.kind === 'unsupported') return unknown(`the case cannot run directly: ${observation.reason}`);
    const succeeds = observation.kind === 'returned' && !observation.failed && observation.damage.length === 0;
    if (isSeeded && succeeds && failure.clause === 'succeeds' && !evidence.some(isSame))
      return { blame: 'binding', blameReason: 'called directly, the library reports success' };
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

/** An exception is not owed to a later call, nor a new wrong answer to a known one. */
function mayCause(other: Evidence, { facts, defect, distinctFrom = [] }: Finding, suite: Suite): boolean {
  const { property, inputs, failure } = other;
  const routines = property.program(inputs).map(({ routine }) => routine);
  if (facts?.raised && routines.indexOf(failure.facts.call!) > routines.lastIndexOf(facts.call!)) return false;
  if (defect || failure.symptom !== 'wrong') return true;
  return unexplained([other], waiverFor(suite, property, distinctFrom)).length > 0;
}

function blameDifference({ observation: one }: Trial, { observation: other }: Trial): Attribution {
  if (one.kind !== 'returned' || other.kind !== 'returned' || differenceFrom(one, other))
    return unknown('two direct calls with the same seed do not agree either');
  return { blame: 'binding', blameReason: 'called directly, with the same seed, the library gives another result' };
}

function unknown(blameReason: string): Attribution {
  return { blame: 'unknown', blameReason };
}
