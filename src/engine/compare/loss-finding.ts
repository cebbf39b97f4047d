import type { Loss } from '../../model/comparison.ts';
import type { Finding } from '../../model/finding.ts';
import { seedToken } from '../../model/seed-token.ts';
import type { Workload } from '../../property/workload.ts';
import type { ReplayWriter } from '../../store/write.ts';
import { findingOf } from '../findings.ts';
import type { Confirmed } from './confirm.ts';
import { lossEvidence } from './loss-evidence.ts';
import { measurePace } from './pace.ts';
import { logRatios, ratioOf } from './ratios.ts';
import { type LossTask, reduceLoss, type Shown, showLoss } from './reduce.ts';
import type { Pair } from './sides.ts';

/** How many of the worst cases are tried as the start of a shrink. */
const STARTS = 8;

export interface LossSetting {
  readonly workload: Workload;
  readonly pairs: readonly Pair[];
  readonly threshold: number;
  readonly writer?: ReplayWriter | undefined;
  /** Told of the finding before it is shrunk, so that an interrupted run can report it. */
  onFound(finding: Finding): void;
}

/** Finds one case that shows a confirmed loss, saves it, shrinks it, and tries it on the other widths. */
export async function lossFinding(confirmed: Confirmed, setting: LossSetting): Promise<Finding> {
  const { measure, samples, population, held } = confirmed;
  const { workload, pairs, threshold, writer } = setting;
  const extent = { ...ratioOf(logRatios(samples, measure)), graphs: population.name, choices: held };
  const logOf = (sample: (typeof samples)[number]) => logRatios([sample], measure)[0] ?? 0;
  const worst = samples.toSorted((left, right) => logOf(right) - logOf(left)).slice(0, STARTS);
  for (const { pair, inputs } of worst) {
    const task = { workload, pair, measure, threshold };
    const start = await showLoss(task, inputs);
    if (!start) continue;
    const unshrunk = { ...findingShown(task, start), extent, executions: samples.length };
    setting.onFound({ ...unshrunk, file: writer?.save(unshrunk) });
    const { shown, executions } = await reduceLoss(task, start);
    const minimal = findingShown(task, shown);
    const targets = [...minimal.targets];
    for (const other of pairs)
      if (other !== pair && (await showLoss({ ...task, pair: other }, shown.inputs)))
        targets.push(other.target.target.id);
    const finding = {
      ...minimal,
      ...(shown !== start && {
        original: { inputs: start.inputs },
        loss: { ...minimal.loss!, originalRuns: unshrunk.loss!.runs },
      }),
      seed: unshrunk.seed,
      extent,
      targets,
      shrunk: true,
      executions: samples.length + executions,
    };
    return { ...finding, file: writer?.save(finding) };
  }
  // The loss is certain over many graphs, and too thin to prove on one.
  const [{ pair, inputs, baseline, target }] = worst as [(typeof worst)[number]];
  const runs = [{ seed: inputs.seed, baseline, target }];
  const finding = findingShown({ workload, pair, measure, threshold }, { inputs, runs });
  return { ...finding, extent, executions: samples.length, loss: { ...finding.loss!, runs: undefined } };
}

function findingShown(
  { workload: { property }, pair, measure, threshold }: LossTask,
  { inputs, runs }: Shown,
): Finding {
  const loss: Loss = {
    measure,
    threshold,
    baseline: pair.baseline.target.id.replace(/\+\d+$/, ''),
    ratio: ratioOf(logRatios(runs, measure)).ratio,
    runs: runs.map(({ seed, baseline }) => ({ seed, value: baseline[measure]! })),
    ...(measure === 'time' && { pace: measurePace() }),
  };
  const evidence = lossEvidence(property, inputs, runs, loss);
  // Another pair of builds may lose on the same case, and must get a file of its own.
  const named = { inputs, loss };
  return {
    ...findingOf(evidence, seedToken(property, { inputs: named }, named, evidence.failure), pair.target.target),
    loss,
  };
}
