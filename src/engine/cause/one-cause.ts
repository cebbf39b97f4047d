import { changeKey } from '../../model/change.ts';
import { failAlike, type Signature, signatureOf } from '../../model/failure.ts';
import { type FailureRecord, type Finding, failuresOf } from '../../model/finding.ts';
import { cName, routineNames, wrappedBy } from '../../model/routines/index.ts';
import { areVariants } from '../../model/routines/variants.ts';
import { digest } from '../../support/digest.ts';
import { areKeptApart } from './decided.ts';
import { compareSites, functionAt, scatteredAmong, siteKeysOf } from './site.ts';

/** A finding, or as much of one as the nightly state keeps. */
export type Comparable = Pick<Finding, 'seed' | 'status' | 'property' | keyof Signature> & Partial<Finding>;

/** Below this size, where a shrink ends depends more on chance than on the defect. */
const SMALL = 16;

const WRAPPERS = new Set(routineNames.filter(wrappedBy).map(cName));

/** Whether two findings, among `all`, are one defect. Run, merge and nightly use this. docs/findings.md gives the rules. */
export function haveOneCause(left: Comparable, right: Comparable, all: readonly Finding[] = []): boolean {
  if (left.status !== right.status || areKeptApart(left, right)) return false;
  if (left.seed === right.seed) return true;
  if (left.symptom === 'worse' || right.symptom === 'worse') return false;
  if ((left.blame === 'binding') !== (right.blame === 'binding')) return false;
  if (left.intermittent && right.intermittent && mayBeOneRace(left, right)) return true;
  if (left.status === 'flaky' || (left.needsHistory && right.needsHistory)) return kindOf(left) === kindOf(right);
  // A known defect is identified by its record.
  if (left.defect || right.defect) return false;
  if (left.change && right.change) return changeKey(left.change) === changeKey(right.change);
  // A wrapper is a few lines, however many properties they break.
  if (left.routine === right.routine && WRAPPERS.has(left.routine)) return true;
  if (isWhole(left) && isWhole(right) && shareSite(left, right, all)) return true;
  if (!hasMinimalCase(left) || !hasMinimalCase(right)) return false;
  return somePair(left, right, minimalCasesMatch);
}

function shareSite(left: Finding, right: Finding, all: readonly Finding[]): boolean {
  if (somePair(left, right, (one, other) => compareSites(one, other) === true)) return true;
  const sitesOf = (finding: Finding) => failuresOf(finding).flatMap(siteKeysOf);
  const ofRight = sitesOf(right).map(functionAt);
  const shared = sitesOf(left)
    .map(functionAt)
    .filter((name) => ofRight.includes(name));
  if (shared.length === 0) return false;
  const scattered = scatteredAmong([left, right, ...all.filter(({ defect }) => !defect)].flatMap(sitesOf));
  return shared.some((name) => scattered.has(name));
}

function somePair(
  left: Finding,
  right: Finding,
  match: (one: FailureRecord, other: FailureRecord) => boolean,
): boolean {
  return failuresOf(left).some((one) => failuresOf(right).some((other) => match(one, other)));
}

function isWhole(finding: Comparable): finding is Finding {
  return finding.case !== undefined && finding.related !== undefined;
}

export function isSameCase(left: FailureRecord, right: FailureRecord): boolean {
  return left.property === right.property && digest(left.case?.inputs ?? 0) === digest(right.case?.inputs ?? 1);
}

/** The property, routine, clause and symptom. The nightly state stores this text. */
export function kindOf(failure: Signature & { readonly property: string }): string {
  return `${failure.property} ${signatureOf(failure)}`;
}

/** A race may show in one routine as a wrong answer and then as a crash, or alike in routines that share code. */
export function mayBeOneRace(left: Signature, right: Signature): boolean {
  if (left.routine === right.routine || areVariants(left.routine, right.routine)) return true;
  return left.symptom === 'wrong' && right.symptom === 'wrong' && left.clause === right.clause;
}

function hasMinimalCase(finding: Comparable): finding is Finding {
  return finding.shrunk === true;
}

/**
 * Minimal cases of one routine match if they are the same case, or have the same traits at about the same size.
 * Having no trait is too weak a sign, so such cases must also break the same clause.
 */
function minimalCasesMatch(left: FailureRecord, right: FailureRecord): boolean {
  // This version could not read the case.
  if (!left.traits || !right.traits) return false;
  if (compareSites(left, right) === false) return isSameCase(left, right);
  if (left.routine !== right.routine)
    return areVariants(left.routine, right.routine) && likeness(left) === likeness(right);
  if (isSameCase(left, right)) return true;
  // Corrupted memory turns one symptom into another, but seldom into a leak.
  if ((left.symptom === 'leak') !== (right.symptom === 'leak')) return false;
  const smaller = Math.min(left.size.vertices, right.size.vertices);
  const larger = Math.max(left.size.vertices, right.size.vertices);
  if (traitsOf(left) !== traitsOf(right) || larger > 2 * Math.max(smaller, SMALL)) return false;
  return traitsOf(left) !== '' || failAlike(left, right);
}

/** Each variant of a routine has some code of its own, so across variants all of this must be equal. */
function likeness(failure: FailureRecord): string {
  const { clause, symptom, size } = failure;
  return [clause, symptom, size.vertices, size.edges, traitsOf(failure)].join();
}

/** Where the routine itself is an input, it does not count as a trait. */
function traitsOf({ traits = [], routine }: FailureRecord): string {
  return traits
    .filter((trait) => !routine.endsWith(`_${trait}`))
    .sort()
    .join();
}
