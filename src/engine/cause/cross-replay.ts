import type { CaseInputs } from '../../inputs/record.ts';
import { failAlike } from '../../model/failure.ts';
import { type FailureRecord, type Finding, failuresOf } from '../../model/finding.ts';
import { cName } from '../../model/routines/index.ts';
import { areVariants } from '../../model/routines/variants.ts';
import type { Property } from '../../property/property.ts';
import { findProperty } from '../../property/suite.ts';
import type { Subject } from '../../subjects/common/subject.ts';
import { caseOf } from '../findings.ts';
import { type TestBed, TIMEOUT_SHARE, tryFresh } from '../trial.ts';
import { areKeptApart } from './decided.ts';
import { joinFindings } from './group.ts';
import { kindOf } from './one-cause.ts';
import { siteKeysOf } from './site.ts';

type Bed = Pick<TestBed, 'suite' | 'timeout'> & { readonly subjects: readonly Subject[]; readonly giveUpAt: number };

interface Group {
  readonly members: Finding[];
  joined: Finding;
}

/** A cross-replay must move one of these, or it says nothing. */
const SUBJECTS = ['graph', 'mesh'];

/** Joins the new findings of which each fails on the other's inputs. docs/findings.md gives the rule. */
export async function joinedByCrossReplay(findings: readonly Finding[], bed: Bed): Promise<Finding[]> {
  const open = findings.filter(isOpen).sort((left, right) => left.traits!.length - right.traits!.length);
  const groups: Group[] = [];
  for (const finding of open) {
    const home = await groupFor(finding, groups, bed);
    if (home) {
      home.joined = joinFindings(home.joined, finding);
      home.members.push(finding);
    } else groups.push({ members: [finding], joined: finding });
  }
  return findings.flatMap((finding) =>
    isOpen(finding) ? (groups.find(({ members }) => members[0] === finding)?.joined ?? []) : finding,
  );
}

/** The latest groups need the most traits, and so are the closest. */
async function groupFor(finding: Finding, groups: readonly Group[], bed: Bed): Promise<Group | undefined> {
  for (const group of groups.toReversed()) {
    if (Date.now() > bed.giveUpAt || mustStayApart(group.joined, finding)) continue;
    for (const member of group.members) if (await failAcross(member, finding, bed)) return group;
  }
  return undefined;
}

/** A hang would take its timeout in each trial, and a leak has a step of its own as its site. */
function isOpen({ status, defect, shrunk, traits, intermittent, needsHistory, symptom, blame }: Finding): boolean {
  if (status !== 'new' || defect || !shrunk || !traits || intermittent || needsHistory) return false;
  return blame !== 'binding' && ['wrong', 'error', 'crash', 'overrun'].includes(symptom);
}

/** What one property or two sites have told apart, a cross-replay cannot join. A change counts as a site. */
function mustStayApart(left: Finding, right: Finding): boolean {
  const kinds = new Set(failuresOf(left).map(kindOf));
  const hasSite = (finding: Finding) => failuresOf(finding).some((failure) => siteKeysOf(failure).length > 0);
  return areKeptApart(left, right) || kinds.has(kindOf(right)) || [left, right].every(hasSite);
}

async function failAcross(plain: Finding, other: Finding, bed: Bed): Promise<boolean> {
  if (!plain.traits!.every((trait) => other.traits!.includes(trait))) return false;
  if (!other.targets.some((id) => plain.targets.includes(id))) return false;
  if (!callsRoutineOf(other, plain, bed) && !callsRoutineOf(plain, other, bed)) return false;
  return (await failsOn(plain, other, bed)) && failsOn(other, plain, bed);
}

function callsRoutineOf(caller: Finding, { routine, shownIn }: FailureRecord, { suite }: Bed): boolean {
  const program = findProperty(suite, caller.property)?.program(caller.case.inputs as CaseInputs) ?? [];
  const wanted = shownIn ? cName(shownIn) : routine;
  return program.some((call) => cName(call.routine) === wanted || areVariants(cName(call.routine), wanted));
}

/** Whether a finding's failure shows when its case takes the inputs that it shares with that of the donor. */
async function failsOn(host: Finding, donor: Finding, { suite, subjects, timeout }: Bed): Promise<boolean> {
  const own = caseOf(host, subjects, suite);
  const inputs = own && withInputsOf(donor.case.inputs as CaseInputs, own.inputs, own.property);
  if (!own || !inputs) return false;
  const { evidence } = await tryFresh(own.subject, { ...own, inputs, hangSeconds: timeout * TIMEOUT_SHARE.search });
  return evidence.some(({ failure }) => failAlike(failure, host));
}

function withInputsOf(donor: CaseInputs, host: CaseInputs, { input }: Property): CaseInputs | undefined {
  const shared = Object.keys(host).filter((name) => name in donor);
  let inputs = host;
  for (const name of shared) {
    const next = { ...inputs, [name]: donor[name] };
    if (!input.problem(next)) inputs = next;
  }
  return SUBJECTS.some((name) => shared.includes(name) && inputs[name] === donor[name]) ? inputs : undefined;
}
