import * as v from 'valibot';
import { MEASURE_IDS, type Measure, type Measures, type Thresholds } from './measure.ts';

/** Target over baseline: the geometric mean of paired cases, and its interval if there are several. */
export interface Ratio {
  readonly cases: number;
  readonly ratio: number;
  readonly low?: number | undefined;
  readonly high?: number | undefined;
}

/** What `compare` adds to a report. docs/compare.md describes each field. */
export interface Comparison {
  /** The two specs. */
  readonly baseline: string;
  readonly target: string;
  readonly thresholds: Thresholds;
  readonly ratios: readonly GroupRatio[];
  readonly instances: readonly Instance[];
  readonly fixes: readonly ChangedDefect[];
  readonly bringsIn: readonly ChangedDefect[];
}

export interface GroupRatio extends Ratio {
  readonly property: string;
  readonly routine: string;
  /** Absent for all graphs together. */
  readonly family?: string | undefined;
  readonly measure: Measure;
}

/** One case of the first round, which both builds answered validly. */
export interface Instance {
  readonly property: string;
  /** A family of generated graphs, or the name of a file. */
  readonly family: string;
  readonly vertices: number;
  readonly choices: Readonly<Record<string, string>>;
  readonly identical: boolean;
  readonly baseline: Measures;
  readonly target: Measures;
}

/** A known defect that shows on only one of the two builds. */
export interface ChangedDefect {
  readonly defect: string;
  readonly seed: string;
  readonly routine: string;
  readonly summary: string;
  readonly fixedIn?: string | undefined;
  readonly widths: readonly number[];
}

const MOST_RUNS = 1000;

const figure = v.pipe(v.number(), v.finite(), v.minValue(0));

/** For each of Scotch's seeds, what the baseline gave. */
const baselineRuns = v.pipe(
  v.array(v.object({ seed: v.pipe(figure, v.integer(), v.maxValue(2 ** 31 - 1)), value: figure })),
  v.minLength(2),
  v.maxLength(MOST_RUNS),
);

/** What a replay needs to judge a loss without the baseline. */
export const lossSchema = v.object({
  measure: v.picklist(MEASURE_IDS),
  threshold: v.pipe(figure, v.gtValue(0)),
  /** The baseline's release and width, for people. It is never run. */
  baseline: v.string(),
  /** On the minimal case, when it was found. */
  ratio: figure,
  /** Absent if no single graph shows the loss clearly. */
  runs: v.optional(baselineRuns),
  originalRuns: v.optional(baselineRuns),
  /** For time: the seconds that a fixed piece of work took, by which times from another machine are scaled. */
  pace: v.optional(v.pipe(figure, v.gtValue(0))),
});

export type Loss = v.InferOutput<typeof lossSchema>;
export type BaselineRuns = v.InferOutput<typeof baselineRuns>;

/** The fresh cases that confirmed a loss, and what they have in common. */
export interface LossExtent extends Ratio {
  readonly graphs: string;
  readonly choices: Readonly<Record<string, string>>;
}

/** Such as `+6.2%`, or `3.1×` from double on. */
export function changeText(ratio: number): string {
  if (ratio >= 2) return `${ratio.toFixed(ratio < 100 ? 1 : 0)}×`;
  const percent = (100 * (ratio - 1)).toFixed(1);
  return Number(percent) === 0 ? '0%' : `${ratio > 1 ? '+' : ''}${percent}%`;
}

export function ratioText(ratio: Ratio): string {
  return `${changeText(ratio.ratio)} ${intervalText(ratio)}`.trimEnd();
}

/** Empty if there is no interval, or it has no width. */
export function intervalText({ low, high }: Ratio): string {
  if (low === undefined || high === undefined || changeText(low) === changeText(high)) return '';
  return `(${changeText(low)} to ${changeText(high)})`;
}
