import type { Finding } from '../../model/finding.ts';
import type { Subject } from '../../subjects/common/subject.ts';
import { withBadAccesses } from '../cause/bad-access.ts';
import { withBlame } from '../cause/blame.ts';
import { withChanges } from '../cause/changed.ts';
import { joinedByCrossReplay } from '../cause/cross-replay.ts';
import { groupFindings } from '../cause/group.ts';
import { withHints } from '../cause/hint.ts';
import { haveOneCause } from '../cause/one-cause.ts';
import type { RunSettings } from '../settings.ts';
import { GRACE_MILLISECONDS } from '../triage/suspect.ts';

/** `deadline` is that of the search, in `Date.now()` terms. */
type Setting = RunSettings & { readonly subjects: readonly Subject[]; readonly deadline: number };

type Step = (findings: Finding[], bed: Setting & { readonly giveUpAt: number }) => Promise<Finding[]>;

/** The findings of a run, with the change or the first bad access behind each, where those can be told. */
export async function located(findings: Finding[], setting: Setting): Promise<Finding[]> {
  const changed = await tried(addChanges, findings, setting, 2);
  // Once a sanitizer has found a bad access, it may be behind the other failures too.
  return changed.some(({ badAccess }) => badAccess) ? tried(addBadAccesses, changed, setting, 1) : changed;
}

/** One finding for each cause. Those of the `accepted` that are the cause of some take them in. */
export async function byCause(
  found: Finding[],
  accepted: Finding[],
  setting: Setting & { readonly isOwnCall: boolean },
): Promise<Finding[]> {
  const blamed = await unlessAborted(setting, withBlame(found, setting.subjects, setting), found);
  const decided = await tried(addChanges, accepted, setting, 2);
  const causes = decided.filter((one) => blamed.some((other) => haveOneCause(one, other)));
  const grouped = groupFindings([...causes, ...blamed]);
  const joined = setting.isOwnCall ? grouped : await tried(joinedByCrossReplay, grouped, setting, 2);
  return tried(addHints, joined, setting, 3);
}

export function unlessAborted<T>({ signal }: RunSettings, work: Promise<T>, otherwise: T): Promise<T> {
  return work.catch((error) => (signal?.aborted ? otherwise : Promise.reject(error)));
}

const addChanges: Step = (findings, bed) => withChanges(findings, bed.subjects, bed);

const addHints: Step = (findings, bed) =>
  withHints(findings, bed.subjects, bed, ({ status, defect, accepted }) => status === 'new' && !defect && !accepted);

const addBadAccesses: Step = (findings, bed) =>
  withBadAccesses(
    findings,
    bed.subjects,
    bed,
    ({ status, defect, needsHistory, change }) => status === 'new' && !defect && !needsHistory && !change,
  );

/** A step that runs cases. It gets so many `graces` after the deadline, and changes nothing in an aborted run. */
async function tried(step: Step, findings: Finding[], setting: Setting, graces: number): Promise<Finding[]> {
  if (setting.signal?.aborted) return findings;
  const giveUpAt = setting.deadline + graces * GRACE_MILLISECONDS;
  return unlessAborted(setting, step(findings, { ...setting, giveUpAt }), findings);
}
