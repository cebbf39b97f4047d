import type { GroupRatio, Instance } from '../../model/comparison.ts';
import { signatureOf } from '../../model/failure.ts';
import type { Finding } from '../../model/finding.ts';
import { MEASURE_IDS } from '../../model/measure.ts';
import type { ReportResult } from '../../model/report.ts';
import { cName } from '../../model/routines/index.ts';
import type { Target } from '../../model/target.ts';
import { groupedBy } from '../../support/grouped.ts';
import { count } from '../../support/words.ts';
import { logRatios, ratioOf } from './ratios.ts';
import type { Sample } from './sampler.ts';
import type { Study } from './study.ts';

export function instancesOf({ workload: { property }, firstRound }: Study): Instance[] {
  return firstRound.map((sample) => {
    const { chosen, vertices, identical, baseline, target } = sample;
    const { family: _, ...choices } = chosen;
    return { property: property.id, family: familyOf(sample), vertices, choices, identical, baseline, target };
  });
}

/** Each measure over all graphs, and then over each family. */
export function ratiosOf({ workload: { property }, firstRound }: Study): GroupRatio[] {
  const families = groupedBy(firstRound, familyOf).sort(([left], [right]) =>
    familyOf(left!) < familyOf(right!) ? -1 : 1,
  );
  return [firstRound, ...families].flatMap((samples, at) =>
    MEASURE_IDS.flatMap((measure) => {
      const logs = logRatios(samples, measure);
      const about = { property: property.id, routine: cName(property.routine), measure };
      return logs.length > 0 ? { ...about, family: at > 0 ? familyOf(samples[0]!) : undefined, ...ratioOf(logs) } : [];
    }),
  );
}

export function resultOf({ workload, sampler }: Study, target: Target, findings: readonly Finding[]): ReportResult {
  const property = workload.property.id;
  const outcomes = sampler.tried.filter(({ pair }) => pair.target.target === target).map(({ outcome }) => outcome);
  const having = (...kinds: string[]) => outcomes.filter(({ kind }) => kinds.includes(kind)).length;
  const executed = having('measured', 'fault');
  const seconds = Number(((sampler.account.seconds * outcomes.length) / (sampler.tried.length || 1)).toFixed(3));
  const counts = {
    property,
    target: target.id,
    cases: outcomes.length,
    executed,
    excluded: having('excluded'),
    avoided: having('excluded'),
    excused: 0,
    seconds,
  };
  const unsupported = outcomes.find((outcome) => outcome.kind === 'unsupported')?.reason;
  if (findings.some((one) => one.status === 'new' && one.property === property && one.targets.includes(target.id)))
    return { ...counts, status: 'failed' };
  if (having('measured') > 0)
    return { ...counts, status: 'passed', reason: unsupported && `some cases were not run: ${unsupported}` };
  const reason = outcomes.length === 0 ? 'no case was run' : 'no case gave a valid result on both builds';
  return { ...counts, status: 'skipped', reason: unsupported ?? reason };
}

/** All that kept cases from being compared, or left a verdict open, and gave no finding. */
export function warningsOf({ workload: { property }, sampler, doubts, firstRound }: Study): string[] {
  const outcomes = sampler.tried.map(({ outcome }) => outcome);
  const failures = (kind: 'fault' | 'unsound') =>
    groupedBy(
      outcomes.flatMap((outcome) => (outcome.kind === kind ? outcome.evidence.failure : [])),
      signatureOf,
    ).map(
      (alike) => `breaks ${property.id}: ${alike[0]!.clause} in ${count(alike.length, 'case')} (${alike[0]!.observed})`,
    );
  const why = property.isDistributed ? 'each rank needs a free processor' : 'the two targets are not timed alike';
  const untimed = `The time of ${property.id} was compared in few cases or none: ${why}.`;
  const lost = new Set(outcomes.flatMap((one) => (one.kind === 'unsupported' && one.isLost ? one.reason : [])));
  return [
    ...failures('unsound').map(
      (text) => `The baseline ${text}. Those were not compared; "run" looks into such failures.`,
    ),
    ...(sampler.isStopped ? [] : failures('fault')).map(
      (text) => `The target ${text}, but not again in a fresh process.`,
    ),
    ...(firstRound.length > 0 && logRatios(firstRound, 'time').length < firstRound.length / 3 ? [untimed] : []),
    ...[...lost].map((reason) => `Some cases of ${property.id} were not compared: ${reason}.`),
    ...doubts.map(({ kind, population, held }) => {
      const where = [population.name, ...Object.entries(held).map((choice) => choice.join(' '))].join(', ');
      return `${property.id} may have lost ${kind} on ${where}, but that is not clear. Give more --runs to settle it.`;
    }),
  ];
}

function familyOf({ population, chosen }: Sample): string {
  return chosen.family ?? population.name;
}
