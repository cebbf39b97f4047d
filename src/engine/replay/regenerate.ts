import type { CaseInputs } from '../../inputs/record.ts';
import type { Signature } from '../../model/failure.ts';
import { type Finding, failuresOf } from '../../model/finding.ts';
import { type Origin, type SeedToken, seedChecksum, signatureTag } from '../../model/seed-token.ts';
import { drawCase } from '../../property/cases.ts';
import type { Property } from '../../property/property.ts';
import { type Suite, waiverFor } from '../../property/suite.ts';
import type { Subject } from '../../subjects/common/subject.ts';
import { UserError } from '../../support/user-error.ts';
import { firstTargetOf } from '../findings.ts';
import { BOUNDS } from '../settings.ts';
import { Triage } from '../triage/triage.ts';
import { type Evidence, type Trial, tryFresh, unexplained } from '../trial.ts';
import type { Explanation } from './recheck.ts';
import type { Rechecker } from './rechecker.ts';

export interface Regenerated {
  readonly property: Property;
  readonly origin: Origin & { readonly inputs: CaseInputs };
}

/** The target cannot run the case, so it neither passes nor fails. */
export class UnsupportedCase extends UserError {}

/** Draws the case that a seed names, and proves by its checksum that it is the same case. It may be one for `subjects`. */
export function regenerate(
  text: string,
  token: SeedToken,
  suite: Suite,
  subjects: readonly Subject[] = [],
): Regenerated {
  const { draw, checksum } = token;
  if (draw && draw.maxVertices <= BOUNDS.maxVertices[1]) {
    for (const property of suite.properties.filter(({ id }) => id.startsWith(text.split('-')[0]!))) {
      for (const ways of [undefined, ...subjects.flatMap(({ binding }) => (binding ? [binding.ways] : []))]) {
        const inputs = drawCase(property, draw, { ways });
        if (seedChecksum(property, inputs, token) === checksum) return { property, origin: { inputs, draw } };
      }
    }
  }
  throw cannotRegenerate(
    text,
    'it was mistyped, or made by a version with other generators, or needs the --properties or the binding of its run',
  );
}

/** Refuses a mistyped seed before any target is built. The case of a binding can only be drawn once that is open. */
export function requireRegenerable(text: string, token: SeedToken, suite: Suite, specs: readonly string[]): void {
  if (!specs.some((spec) => spec.includes('binding:'))) regenerate(text, token, suite);
}

/** The failures of a regenerated case, shrunk again, and how known defects explain them on each target. */
export async function replayRegenerated(
  rechecker: Rechecker,
  { property, origin }: Regenerated,
  token: SeedToken,
): Promise<{ findings: Finding[]; explanations: (Explanation | undefined)[] }> {
  const { suite, subject, timeout } = rechecker.bed;
  const hasTag = (failure: Signature) => signatureTag(failure) === token.signature;
  const isNamed = ({ failure }: Evidence) => hasTag(failure);
  const present = await rechecker.knownFor([property]);
  const trials: Trial[] = [];
  for (const target of subject.targets.keys()) {
    const trial = await tryFresh(subject, { property, inputs: origin.inputs, target, hangSeconds: timeout });
    if (trial.observation.kind === 'unsupported') {
      throw new UnsupportedCase(
        `The case cannot run on ${subject.targets[target]!.id}: ${trial.observation.reason}.`,
        'Choose another --target.',
      );
    }
    trials.push(trial);
  }
  // A seed from a run with --no-known may name a known defect. That one must not be waived.
  const known = present.map((names, target) =>
    names.filter((name) => {
      const waiver = waiverFor(suite, property, [name]);
      const named = trials[target]!.evidence.filter((evidence) => token.setAside || isNamed(evidence));
      return unexplained(named, waiver).length === named.length;
    }),
  );
  const triage = new Triage({ suite, subject, property, known, timeout });
  for (const [target, { evidence: all }] of trials.entries()) {
    const failing = unexplained(all, waiverFor(suite, property, known[target]!));
    const evidence = failing.find(isNamed) ?? failing[0];
    if (evidence) await triage.examine({ evidence, target, origin, executions: 1, tainted: false });
  }
  const all = triage.findings();
  const named = all.filter((finding) => failuresOf(finding).some(hasTag));
  const findings: Finding[] = [];
  for (const finding of named.length > 0 || token.setAside ? named : all) {
    const [defect] = await rechecker.explainers(triage.evidenceOf(finding), firstTargetOf(finding, subject));
    findings.push(defect ? { ...finding, status: 'known', defect } : finding);
  }
  const identity = { isRecorded: isNamed, isDistinctFrom: () => false };
  return { findings, explanations: await Promise.all(trials.map((one, at) => rechecker.explain([one], at, identity))) };
}

export function cannotRegenerate(text: string, reason: string): UserError {
  return new UserError(
    `This version cannot regenerate the failure of ${text}: ${reason}.`,
    'Replay the file that the run stored, or use the version of scotch-check that printed the seed.',
  );
}
