import type { Evidence } from '../finding/finding.ts';
import type { KnownDefect } from '../known/defects.ts';
import { waiverFor } from '../known/waivers.ts';
import type { Property } from '../property/property.ts';
import { type Bench, isRecorded, knownOn, type Recheck, recheck, recheckKnown } from '../run/recheck.ts';
import { unexplained } from '../run/trial.ts';
import type { StoredReplay } from '../store/read.ts';

/**
 * Runs a replay on each target. Any failure reproduces it, since one cause can show in many ways, except one that
 * belongs to a known defect other than the replay's own. Known defects are only run if one could be the answer.
 */
export function replayStored(bench: Bench, replay: StoredReplay, defects: readonly KnownDefect[]): Promise<Recheck[]> {
  const { distinctFrom, defect } = replay.data;
  const others = defects.filter(({ record }) => record.name !== defect?.name);
  const explains = ({ record }: KnownDefect, evidence: Evidence) =>
    (defect !== undefined || distinctFrom.includes(record.name) || !isRecorded(replay, evidence)) &&
    unexplained([evidence], waiverFor(evidence.property, [record.name])).length === 0 &&
    !(defect && unexplained([evidence], waiverFor(evidence.property, [defect.name])).length === 0);

  const counts = async (evidence: readonly Evidence[], target: number) => {
    const suspects = others.filter((other) => evidence.some((one) => explains(other, one)));
    const properties: Property[] = evidence.map(({ property }) => property);
    const known = knownOn(bench.subject, await recheckKnown(bench, suspects, properties))[target]!;
    const present = suspects.filter(({ record }) => known.includes(record.name));
    return evidence.filter((one) => !present.some((other) => explains(other, one)));
  };
  return Promise.all(
    bench.subject.targets.map((_, target) =>
      recheck(bench, replay, target, { runs: () => true, counts: (evidence) => counts(evidence, target) }),
    ),
  );
}
