import jStat from 'jstat';
import type { Ratio } from '../../model/comparison.ts';
import { comparedFigure, MEASURES, type Measure, type Measures } from '../../model/measure.ts';

/** What two builds gave on one case. */
export interface Paired {
  readonly baseline: Measures;
  readonly target: Measures;
}

/** The logarithm of target over baseline, for each case that has the measure on both sides. */
export function logRatios(cases: readonly Paired[], measure: Measure): number[] {
  return cases
    .map(({ baseline, target }) => Math.log(comparedFigure(target, measure) / comparedFigure(baseline, measure)))
    .filter(Number.isFinite);
}

/** The geometric mean, and Student's interval for it. The true ratio is beyond each end with a chance of `risk`. */
export function ratioOf(logs: readonly number[], risk = 0.025): Ratio {
  const mean = jStat.mean(logs);
  const cases = logs.length;
  if (cases < 2) return { cases, ratio: Math.exp(mean) };
  const margin = jStat.studentt.inv(1 - risk, cases - 1) * Math.sqrt(jStat.variance(logs, true) / cases);
  return { cases, ratio: Math.exp(mean), low: Math.exp(mean - margin), high: Math.exp(mean + margin) };
}

/**
 * A loss is clear if its mean reaches the threshold, and chance would give it less often than `risk`.
 * Two processes can differ in speed for no reason in the code, so a loss of time must surely be half the threshold.
 */
export function isClear(logs: readonly number[], measure: Measure, threshold: number, risk: number): boolean {
  const { ratio, low = 0 } = ratioOf(logs, risk);
  return ratio >= 1 + threshold && low > (MEASURES[measure].kind === 'time' ? 1 + threshold / 2 : 1);
}

export function meanOf(cases: readonly Paired[], side: keyof Paired, measure: Measure): number {
  return jStat.mean(cases.map((one) => one[side][measure]!));
}

/** Whether runs of one graph differ by more than a broken tie could explain. */
export function exceedsGrain(runs: readonly Paired[], measure: Measure): boolean {
  return meanOf(runs, 'target', measure) - meanOf(runs, 'baseline', measure) >= MEASURES[measure].grain;
}
