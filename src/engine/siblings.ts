import { setTimeout as sleep } from 'node:timers/promises';
import { siteOf } from '../model/death.ts';
import { failAlike, type Signature } from '../model/failure.ts';
import type { FailureRecord } from '../model/finding.ts';
import { waiverFor } from '../property/suite.ts';
import type { Session, SiblingKind, Subject } from '../subjects/common/subject.ts';
import { findRenumbered } from './renumbered.ts';
import { type Evidence, type TestBed, TIMEOUT_SHARE, type Trial, tryFresh, tryIn, unexplained } from './trial.ts';

/** `giveUpAt`: the time, in `Date.now()` terms, after which another build is not waited for. */
export type SiblingBed = Omit<TestBed, 'scheduler'> & { readonly giveUpAt?: number | undefined };

/** Runs a failing case on another build of the target's source. Undefined if there is none. */
export async function tryOnSibling(
  bed: SiblingBed,
  kind: SiblingKind,
  { property, inputs, failure }: Pick<Evidence, 'property' | 'inputs'> & { readonly failure?: Sited },
  target: number,
): Promise<(Trial & { readonly mended: readonly string[] }) | undefined> {
  const { subject, timeout } = bed;
  const sibling = await inTime(bed, subject.sibling?.(kind, target));
  if (!sibling) return undefined;
  // Only the mended build decides whether a failure is new. The others give hints, which are not worth a long wait.
  const hangSeconds = timeout * TIMEOUT_SHARE[kind === 'mended' ? 'confirm' : 'search'];
  const attempt = { property, inputs, target: sibling.target, hangSeconds };
  const isSame = ({ evidence }: Trial) => evidence.some((one) => failsAtOneSite(one.failure, failure!));
  const direct = await tryFresh(sibling.subject, attempt);
  const swept = { ...attempt, hangSeconds: timeout * TIMEOUT_SHARE.shrink };
  const trial = (failure && !isSame(direct) && (await findRenumbered(sibling.subject, swept, isSame))) || direct;
  const { mended = [] } = sibling.subject.targets[sibling.target]!;
  return trial.observation.kind === 'unsupported' ? undefined : { ...trial, mended };
}

type Sited = Signature & Pick<FailureRecord, 'facts'>;

/** By the function, since the lines of another build differ. */
function failsAtOneSite(one: Sited, other: Sited): boolean {
  return failAlike(one, other) && siteOf(one.facts ?? {})?.function === siteOf(other.facts ?? {})?.function;
}

/** The result of some work, or undefined if it comes too late. */
export function inTime<T>({ giveUpAt = Number.POSITIVE_INFINITY }: SiblingBed, work: Promise<T> | undefined) {
  const tooLate = Number.isFinite(giveUpAt)
    ? [sleep(Math.max(0, giveUpAt - Date.now()), undefined, { ref: false })]
    : [];
  return Promise.race([work, ...tooLate]);
}

/** Those of some failing cases that also fail in some way on the mended build. One worker runs them all, for speed. */
export async function failingWhenMended<One extends { readonly evidence: Evidence; readonly target: number }>(
  bed: SiblingBed,
  suspects: readonly One[],
): Promise<One[]> {
  const failing: One[] = [];
  const sessions = new Map<Subject, Session>();
  try {
    for (const suspect of suspects) {
      const sibling = await inTime(bed, bed.subject.sibling?.('mended', suspect.target));
      if (!sibling) break;
      if (!sessions.has(sibling.subject)) sessions.set(sibling.subject, sibling.subject.open());
      const attempt = { ...suspect.evidence, target: sibling.target, hangSeconds: bed.timeout };
      if ((await tryIn(sessions.get(sibling.subject)!, attempt)).evidence.length > 0) failing.push(suspect);
    }
    return failing;
  } finally {
    for (const session of sessions.values()) session.close();
  }
}

/** Those of some known defects that stray outside their memory on this case, and so may cause any failure of it. */
export function strayingOn({ suite }: SiblingBed, { property, inputs }: Evidence, known: readonly string[]): string[] {
  return known.filter((name) => waiverFor(suite, property, [name]).strays(inputs));
}

/**
 * Whether a failure goes away when these defects are mended. Undefined if that cannot be tried.
 * `known` names the defects that the target has. Only those may account for what the mended build still does.
 */
export async function isGoneWhenMended(
  bed: SiblingBed,
  evidence: Evidence,
  target: number,
  defects: readonly string[],
  known: () => readonly string[] | Promise<readonly string[]>,
): Promise<boolean | undefined> {
  const trial = await tryOnSibling(bed, 'mended', evidence, target);
  if (!trial || !defects.some((name) => trial.mended.includes(name))) return undefined;
  const alike = trial.evidence.filter(({ failure }) => failAlike(failure, evidence.failure));
  if (alike.length === 0) return true;
  const unmended = (await known()).filter((name) => !trial.mended.includes(name));
  if (unexplained(alike, waiverFor(bed.suite, evidence.property, unmended).firm).length === 0) return true;
  return defects.every((name) => trial.mended.includes(name)) ? false : undefined;
}

/**
 * Whether it is a sanitizer's report that the mends of known defects do away with. One overflow or stray pointer is
 * reported from more places than a record can list.
 */
export async function isMendedReport(
  bed: SiblingBed,
  evidence: Evidence,
  target: number,
  known: readonly string[],
): Promise<boolean> {
  return (
    evidence.failure.facts.sanitizer !== undefined &&
    known.length > 0 &&
    (await isGoneWhenMended(bed, evidence, target, known, () => known)) === true
  );
}
