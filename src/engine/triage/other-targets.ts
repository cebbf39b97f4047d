import { failAlike } from '../../model/failure.ts';
import type { Waiver } from '../../property/trigger.ts';
import { type Evidence, type TestBed, TIMEOUT_SHARE, tryFresh, unexplained } from '../trial.ts';

/** Runs a minimal case on the other targets. Gives where it fails alike, where it holds, and other failures. */
export async function tryOtherTargets(
  { subject, timeout }: Pick<TestBed, 'subject' | 'timeout'>,
  waivers: readonly Waiver[],
  minimal: Evidence,
  foundOn: number,
): Promise<{ targets: string[]; holdsOn: string[]; different: { evidence: Evidence; target: number }[] }> {
  const targets = [subject.targets[foundOn]!.id];
  const holdsOn = [];
  const different = [];
  for (const [target, { id }] of subject.targets.entries()) {
    if (target === foundOn) continue;
    const trial = await tryFresh(subject, { ...minimal, target, hangSeconds: timeout * TIMEOUT_SHARE.search });
    const failing = unexplained(trial.evidence, waivers[target]!);
    if (failing.some(({ failure }) => failAlike(failure, minimal.failure))) targets.push(id);
    else different.push(...failing.map((evidence) => ({ evidence, target })));
    if (trial.observation.kind === 'returned' && trial.evidence.length === 0) holdsOn.push(id);
  }
  return { targets, holdsOn, different };
}
