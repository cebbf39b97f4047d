import jStat from 'jstat';
import type { Measure } from '../../model/measure.ts';
import type { Chosen } from '../../property/workload.ts';
import { groupedBy } from '../../support/grouped.ts';
import type { Population } from './cases.ts';
import { logRatios, type Paired } from './ratios.ts';

/** The cases of a population that agree in up to two choices. */
export interface Slice {
  readonly key: string;
  readonly population: Population;
  readonly held: Chosen;
}

export interface Placed extends Paired {
  readonly population: Population;
  readonly chosen: Chosen;
}

/** A slice in which a measure may be worse. It only says where to look next: a verdict needs fresh cases. */
export interface Lead extends Slice {
  /** By how many standard errors the loss is likely to be above the threshold. */
  readonly promise: number;
  /** Chance alone hardly explains it, so it is worth more cases. */
  readonly isStrong: boolean;
}

/** As shares of the threshold: how far slices are expected to differ, and the least noise that a case is given. */
const SPREAD = { ofSlices: 0.7, ofCases: 0.2 };
/** The noise of the whole population counts as this many cases of a slice. */
const BORROWED_CASES = 3;
const PROMISE = { least: -1, leastIfStrong: -2, sure: 3 };
/** By how many standard errors a strong lead is worse: in its slice, or in all cases together. */
const STRONG_ERRORS = { slice: 3.5, all: 2.5 };

/** The most promising first. Among sure ones, the cheapest and then the broadest. */
export function leadsIn(cases: readonly Placed[], measures: readonly Measure[], threshold: number): Lead[] {
  const breadth = ({ held }: Lead) => -Object.keys(held).length;
  return measures
    .flatMap((measure) => leadsOf(cases, measure, Math.log1p(threshold)))
    .filter(({ promise, isStrong }) => promise > (isStrong ? PROMISE.leastIfStrong : PROMISE.least))
    .sort(
      (left, right) =>
        right.promise - left.promise || left.population.most - right.population.most || breadth(right) - breadth(left),
    );
}

/** Among hundreds of small slices some look bad by chance, so each mean is drawn towards the mean of all cases. */
function leadsOf(all: readonly Placed[], measure: Measure, threshold: number): Lead[] {
  const cases = all.flatMap((one) => logRatios([one], measure).map((log) => ({ ...one, log })));
  if (cases.every(({ log }) => log <= 0)) return [];
  const overall = jStat.mean(cases.map(({ log }) => log));
  // A slight loss over all cases may be a clear one in some of them.
  const isWorseOverall = overall * cases.length > STRONG_ERRORS.all * Math.sqrt(squaresOf(cases));
  return groupedBy(cases, ({ population }) => population.name).flatMap((members) => {
    const noise = Math.max(squaresOf(members) / Math.max(1, members.length - 1), (SPREAD.ofCases * threshold) ** 2);
    const entries = members.flatMap((one) => slicesOf(one).map((slice) => ({ slice, log: one.log })));
    return groupedBy(entries, ({ slice }) => slice.key).map((alike) => {
      const mean = jStat.mean(alike.map(({ log }) => log));
      const variance = (BORROWED_CASES * noise + squaresOf(alike)) / (BORROWED_CASES + alike.length - 1);
      const weight = alike.length / variance;
      const priorWeight = 1 / ((SPREAD.ofSlices * threshold) ** 2 + (mean / 2) ** 2);
      const likely = (weight * mean + priorWeight * overall) / (weight + priorWeight);
      const promise = mean > 0 ? (likely - threshold) * Math.sqrt(weight + priorWeight) : Number.NEGATIVE_INFINITY;
      const isStrong = (isWorseOverall && overall > threshold / 4) || mean * Math.sqrt(weight) > STRONG_ERRORS.slice;
      return { ...alike[0]!.slice, promise: Math.min(PROMISE.sure, promise), isStrong };
    });
  });
}

function slicesOf({ population, chosen }: Placed): Slice[] {
  const entries = Object.entries(chosen);
  const subsets = [[], ...entries.flatMap((one, at) => [[one], ...entries.slice(at + 1).map((other) => [one, other])])];
  return subsets.map((held) => ({ key: `${population.name} ${held}`, population, held: Object.fromEntries(held) }));
}

function squaresOf(cases: readonly { log: number }[]): number {
  const logs = cases.map(({ log }) => log);
  return jStat.variance(logs, false) * logs.length;
}
