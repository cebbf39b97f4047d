import { catalogue } from '../../properties/index.ts';
import { type Evidence, evidenceOf, type Finding } from '../finding/finding.ts';
import { type Origin, type SeedToken, seedChecksum, signatureTag } from '../finding/seed-token.ts';
import type { KnownDefect } from '../known/defects.ts';
import { waiverFor } from '../known/waivers.ts';
import { drawCase } from '../property/cases.ts';
import type { Property } from '../property/property.ts';
import { type Bench, knownOn, recheckKnown } from '../run/recheck.ts';
import { BOUNDS } from '../run/settings.ts';
import { Triage } from '../run/triage.ts';
import { tryFresh, unexplained } from '../run/trial.ts';
import { UserError } from '../support/user-error.ts';

export interface Regenerated {
  readonly property: Property;
  readonly origin: Origin;
}

/** Draws the case that a seed names, and proves by its checksum that it is the same case. */
export function regenerate(text: string, token: SeedToken): Regenerated {
  const { draw, checksum } = token;
  if (draw && draw.maxVertices <= BOUNDS.maxVertices[1]) {
    for (const property of catalogue.filter(({ id }) => id.startsWith(text.split('-')[0]!))) {
      const inputs = drawCase(property, draw);
      if (seedChecksum(property, inputs, token) === checksum) return { property, origin: { inputs, draw } };
    }
  }
  throw cannotRegenerate(text, 'it was mistyped, or made by a version with other generators');
}

/** Runs a regenerated case on each target, and shrinks its failure again. Gives nothing if the case passes. */
export async function replayRegenerated(
  bench: Bench,
  { property, origin }: Regenerated,
  token: SeedToken,
  defects: readonly KnownDefect[],
): Promise<Finding[]> {
  const { subject, timeout } = bench;
  const isNamed = ({ failure }: Evidence) => signatureTag(failure) === token.signature;
  const present = knownOn(subject, await recheckKnown(bench, defects, [property]));
  const trials: (readonly Evidence[])[] = [];
  for (const target of subject.targets.keys()) {
    const trial = await tryFresh(subject, { property, inputs: origin.inputs, target, hangSeconds: timeout });
    if (trial.observation.kind === 'unsupported') {
      throw new UserError(
        `The case cannot run on ${subject.targets[target]!.id}: ${trial.observation.reason}.`,
        'Choose another --target.',
      );
    }
    trials.push(trial.evidence);
  }
  // A seed from a run with --no-known may name a known defect. That one must not be waived.
  const known = present.map((names, target) =>
    names.filter((name) => {
      const waiver = waiverFor(property, [name]);
      const named = trials[target]!.filter((evidence) => token.setAside || isNamed(evidence));
      return !waiver.avoids(origin.inputs) && unexplained(named, waiver).length === named.length;
    }),
  );
  const triage = new Triage({ subject, property, known, timeout });
  for (const [target, all] of trials.entries()) {
    const failing = unexplained(all, waiverFor(property, known[target]!));
    const evidence = failing.find(isNamed) ?? failing[0];
    if (evidence) await triage.follow({ evidence, target, origin, executions: 1, tainted: false });
  }
  const findings = triage.findings();
  const named = findings.filter((finding) => evidenceOf(finding).some(isNamed));
  return named.length > 0 || token.setAside ? named : findings;
}

export function cannotRegenerate(text: string, reason: string): UserError {
  return new UserError(
    `This version cannot regenerate the failure of ${text}: ${reason}.`,
    'Replay the file that the run stored, or use the version of scotch-check that printed the seed.',
  );
}
