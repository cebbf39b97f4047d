import { isSimpler } from '../../inputs/order.ts';
import type { Signature } from '../../model/failure.ts';
import { signatureOf } from '../../model/failure.ts';
import { type Evidence, evidenceOf, type Finding } from '../../model/finding.ts';
import { cName } from '../../model/routines/index.ts';
import { areFormsOfOneRoutine, formRank } from '../../model/routines/variants.ts';
import { digest } from '../../support/digest.ts';
import { mayBeOneRace } from './recurrence.ts';

type Sign = Pick<Evidence, 'property' | 'inputs'> & { readonly failure: Signature & { readonly observed?: string } };

/** Below this size, where a shrink ends says more of luck than of the defect. */
const SMALL = 16;

/** A graph that Scotch made may have these, whatever the case's own graph has. */
const DERIVED_TRAITS = ['vertex loads', 'edge loads', 'shuffled neighbours', 'gapped arrays', 'base 1'];

/** One finding for each cause, in the order of first appearance. */
export function groupFindings(findings: readonly Finding[]): Finding[] {
  const groups: Finding[] = [];
  for (const finding of findings) {
    const at = groups.findIndex((group) => haveOneCause(group, finding));
    if (at < 0) groups.push(finding);
    else groups[at] = mergeFindings(groups[at]!, finding);
  }
  return withEchoesFolded(groups);
}

/** A failure that showed in a routine which also fails so on its own is listed under that routine's finding. */
function withEchoesFolded(findings: readonly Finding[]): Finding[] {
  const isOpen = ({ status, defect, needsHistory }: Finding) => status === 'new' && !defect && !needsHistory;
  const sourceOf = (echo: Finding, { shownIn } = echo.main.failure) =>
    shownIn &&
    findings.find(
      (other) =>
        other.main.failure.routine === cName(shownIn) &&
        !other.main.failure.shownIn &&
        [echo, other].every(isOpen) &&
        echo.targets.every((target) => other.targets.includes(target)) &&
        evidenceOf(other).some((evidence) => couldEcho(evidence, echo.main)),
    );
  return findings
    .filter((finding) => !sourceOf(finding))
    .map((source) => findings.filter((echo) => sourceOf(echo) === source).reduce(ledBy, source));
}

/** The echo has the same symptom, and every ingredient that the source needs. */
function couldEcho(source: Evidence, echo: Evidence): boolean {
  const present = [...echo.property.input.traits(echo.inputs), ...DERIVED_TRAITS];
  return (
    source.failure.symptom === echo.failure.symptom &&
    source.property.input.traits(source.inputs).every((trait) => present.includes(trait))
  );
}

export function haveOneCause(left: Finding, right: Finding): boolean {
  if (left.status !== right.status) return false;
  if (left.seed === right.seed) return true;
  if ((left.attribution?.blame === 'binding') !== (right.attribution?.blame === 'binding')) return false;
  if (left.intermittent && right.intermittent && mayBeOneRace(left.main.failure, right.main.failure)) return true;
  if (left.defect || right.defect || !left.shrunk || !right.shrunk) return false;
  return evidenceOf(left).some((one) => evidenceOf(right).some((other) => pointToOneCause(one, other)));
}

/** The smaller case leads, or else the plainer routine. No symptom and no target is lost. */
export function mergeFindings(left: Finding, right: Finding): Finding {
  // Each run meets an intermittent failure on other cases, and the one that is stored must stay.
  const weightOf = ({ main, intermittent, file }: Finding) => [
    Number(intermittent !== undefined && file === undefined),
    ...sizeOf(main),
    formRank(main.failure.routine),
  ];
  const merged = isSimpler(weightOf(right), weightOf(left)) ? ledBy(right, left) : ledBy(left, right);
  return { ...merged, targets: [...new Set([...left.targets, ...right.targets])] };
}

function ledBy(first: Finding, second: Finding): Finding {
  const kindOf = ({ property, failure }: Evidence) => `${property.id} ${signatureOf(failure)}`;
  const have = new Set(evidenceOf(first).map(kindOf));
  return {
    ...(second.attribution && { attribution: second.attribution }),
    ...first,
    related: [...first.related, ...evidenceOf(second).filter((evidence) => !have.has(kindOf(evidence)))],
  };
}

/**
 * Minimal cases of one routine have one cause if they are the same case, or need the same ingredients. Where they
 * need none, that is too weak a sign, and they must also fail alike at about the same size.
 */
export function pointToOneCause(left: Sign, right: Sign): boolean {
  const [leftSite, rightSite] = [siteOf(left), siteOf(right)];
  if (leftSite && rightSite) return leftSite === rightSite;
  if (left.failure.routine !== right.failure.routine) return failAlikeInTwoForms(left, right);
  if (left.property === right.property && digest(left.inputs) === digest(right.inputs)) return true;
  // Spoilt memory turns one symptom into another, but seldom into a leak.
  if ((left.failure.symptom === 'leak') !== (right.failure.symptom === 'leak')) return false;
  const [leftTraits, rightTraits] = [traitsOf(left), traitsOf(right)];
  const [smaller, larger] = [sizeOf(left)[0], sizeOf(right)[0]].sort((a, b) => a - b);
  if (leftTraits !== rightTraits || larger! > 2 * Math.max(smaller!, SMALL)) return false;
  return leftTraits !== '' || signatureOf(left.failure) === signatureOf(right.failure);
}

/** Each form has some code of its own, so across forms only a full match counts. */
function failAlikeInTwoForms(left: Sign, right: Sign): boolean {
  const likeness = (sign: Sign) => [sign.failure.clause, sign.failure.symptom, ...sizeOf(sign), traitsOf(sign)].join();
  return areFormsOfOneRoutine(left.failure.routine, right.failure.routine) && likeness(left) === likeness(right);
}

/** Where the routine itself is an input, it is no ingredient. */
function traitsOf({ property, inputs, failure }: Sign): string {
  const traits = property.input.traits(inputs).filter((trait) => !failure.routine.endsWith(`_${trait}`));
  return traits.sort().join();
}

/** A sanitizer names the line at fault, which says more than any likeness of cases. */
function siteOf({ failure }: Sign): string | undefined {
  return /^stopped by a sanitizer \((.*:\d+)\)/.exec(failure.observed ?? '')?.[1];
}

function sizeOf({ property, inputs }: Sign): [number, number] {
  const { vertices, edges } = property.input.size(inputs);
  return [vertices, edges];
}
