import type { BaselineRuns, Loss } from '../../model/comparison.ts';
import { defectsText } from '../../model/defect.ts';
import type { Workload } from '../../property/workload.ts';
import { isLoss, type StoredCase, type StoredReplay } from '../../store/read.ts';
import type { Recheck } from '../replay/recheck.ts';
import type { Rechecker } from '../replay/rechecker.ts';
import type { Evidence } from '../trial.ts';
import { lossEvidence } from './loss-evidence.ts';
import { measurePace } from './pace.ts';
import type { Paired } from './ratios.ts';
import { prepare, type Reading, reader } from './reading.ts';
import { showsLoss } from './reduce.ts';
import { Runner } from './runner.ts';
import { pairsOf, type Side, sidesOf } from './sides.ts';

/** Runs of a case, a failure that came in their place, or why there are none. */
type Repeated = { readonly runs: Paired[] } | { readonly evidence: Evidence } | { readonly reason: string };

/** A check of any stored replay for each target. Only a loss uses the `baselines`. */
export async function recheckAny(
  replay: StoredReplay,
  recheckers: readonly Rechecker[],
  baselines?: readonly Rechecker[],
): Promise<Recheck[]> {
  if (!isLoss(replay)) return (await Promise.all(recheckers.map((rechecker) => rechecker.check(replay)))).flat();
  if (!baselines) return Promise.all(sidesOf(recheckers).map((side) => recheckLoss(replay, side)));
  return Promise.all(
    pairsOf(baselines, recheckers).map(({ target, baseline }) => recheckLoss(replay, target, baseline)),
  );
}

/**
 * What a stored loss does on one target. It passes only if all its cases do. Without a `baseline` to run, the figures
 * in the file stand in for it.
 */
export async function recheckLoss(replay: StoredReplay, side: Side, baseline?: Side): Promise<Recheck> {
  const about = { replay, target: side.target };
  const { suite, scheduler } = side.rechecker.bed;
  const loss = baseline ? { ...replay.data.loss!, baseline: baseline.target.id } : scaled(replay.data.loss!);
  const workload = suite.workloads?.find(({ property }) => property === replay.cases[0].property);
  if (!workload) return { ...about, outcome: 'skipped', reason: 'this version does not measure that property' };
  let reason: string | undefined;
  for (const stored of replay.cases) {
    const recorded = stored.role === 'minimal' ? loss.runs : loss.originalRuns;
    if (!recorded) continue;
    const repeated = await scheduler.run({ seconds: 0 }, () =>
      repeat(workload, stored, recorded, loss, side, baseline),
    );
    const failing = { ...about, outcome: 'fails', executions: recorded.length } as const;
    if ('reason' in repeated) reason ??= repeated.reason;
    else if ('evidence' in repeated) {
      const known = await side.rechecker.explainers(repeated.evidence, side.at);
      if (known.length === 0) return { ...failing, evidence: [repeated.evidence] };
      reason ??= `its result cannot be measured, because of ${defectsText(known)}`;
    } else if (showsLoss(repeated.runs, loss.measure, loss.threshold))
      return { ...failing, evidence: [lossEvidence(stored.property, stored.inputs, repeated.runs, loss)] };
  }
  return reason ? { ...about, outcome: 'skipped', reason } : { ...about, outcome: 'passes' };
}

/** Scaled times are rough, so the target must also be nearer to the slow build than to the baseline. */
function scaled(loss: Loss): Loss {
  if (!loss.pace) return loss;
  const factor = measurePace() / loss.pace;
  const scale = (runs: BaselineRuns | undefined) => runs?.map(({ seed, value }) => ({ seed, value: value * factor }));
  const threshold = Math.max(loss.threshold, Math.sqrt(loss.ratio) - 1);
  return { ...loss, threshold, runs: scale(loss.runs), originalRuns: scale(loss.originalRuns) };
}

async function repeat(
  workload: Workload,
  { inputs }: StoredCase,
  recorded: BaselineRuns,
  { measure }: Loss,
  side: Side,
  baseline: Side | undefined,
): Promise<Repeated> {
  const runner = new Runner(side);
  const other = baseline && new Runner(baseline);
  const runs: Paired[] = [];
  const whyNot = ({ observation }: Reading) =>
    observation.kind === 'unsupported' ? observation.reason : `it gives no ${measure}`;
  try {
    for (const { seed, value } of recorded) {
      const prepared = prepare(workload, { ...inputs, seed });
      const after = await runner.run(reader(prepared));
      if (!after.measures && after.evidence.length > 0) {
        const evidence = after.evidence.find(({ failure }) => workload.needs.includes(failure.clause));
        return { evidence: evidence ?? after.evidence[0]! };
      }
      if (after.measures?.[measure] === undefined) return { reason: whyNot(after) };
      const before = await other?.run(reader(prepared, after));
      if (before && before.measures?.[measure] === undefined) return { reason: `on the baseline, ${whyNot(before)}` };
      runs.push({ baseline: before?.measures ?? { [measure]: value }, target: after.measures });
    }
    return { runs };
  } finally {
    runner.close();
    other?.close();
  }
}
