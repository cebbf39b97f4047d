import type { Measure } from '../../model/measure.ts';
import { type Lead, leadsIn, type Slice } from './leads.ts';
import { isClear, logRatios } from './ratios.ts';
import type { Sample, Sampler } from './sampler.ts';

/** After so many fresh cases of a slice, it is judged. */
const LOOKS = [6, 10, 16, 24, 36, 54, 80, 120];
/** The chance of a false alarm at one look, before the mean is also required to reach the threshold. */
const RISK = 1e-4;
/** What may be spent on leads, as a multiple of the first round. A strong one also gets a least number of vertices. */
const BUDGET = { weak: 0.5, strong: 5, leastForStrong: 300_000 };

/** A loss that fresh cases have shown. */
export interface Confirmed extends Slice {
  readonly measure: Measure;
  readonly samples: readonly Sample[];
}

export interface Verdict {
  readonly loss?: Confirmed;
  /** A slice that is probably worse by the threshold, though the budget did not suffice to be sure. */
  readonly doubt?: Slice | undefined;
}

/**
 * Follows the most promising lead with fresh cases, step by step, until a loss is clear, no lead is left or the budget
 * is spent. Only cases that were drawn for a slice decide on it, so choosing among many slices adds no false alarm.
 */
export async function confirmLoss(
  sampler: Sampler,
  firstRound: readonly Sample[],
  measures: readonly Measure[],
  threshold: number,
): Promise<Verdict> {
  const seen = [...firstRound];
  const followed = new Map<string, { looks: number; samples: Sample[] }>();
  const firstCost = firstRound.reduce((sum, { population }) => sum + costOf(population), 0);
  let spent = 0;
  const isAffordable = ({ isStrong, key }: Lead) =>
    (followed.get(key)?.looks ?? 0) < LOOKS.length &&
    spent < (isStrong ? Math.max(BUDGET.strong * firstCost, BUDGET.leastForStrong) : BUDGET.weak * firstCost);
  while (!sampler.isStopped) {
    const leads = leadsIn(seen, measures, threshold);
    const lead = leads.find(isAffordable);
    if (!lead)
      return { doubt: leads.find(({ key, isStrong, promise }) => followed.has(key) && isStrong && promise > 0) };
    const { looks, samples: earlier } = followed.get(lead.key) ?? { looks: 0, samples: [] };
    const count = LOOKS[looks]! - (LOOKS[looks - 1] ?? 0);
    const fresh = await sampler.draw(lead.population, lead.held, count);
    const samples = [...earlier, ...fresh];
    seen.push(...fresh);
    spent += count * costOf(lead.population);
    followed.set(lead.key, { looks: looks + 1, samples });
    const measure = measures.find((one) => {
      const logs = logRatios(samples, one);
      return logs.length >= LOOKS[0]! && isClear(logs, one, threshold, RISK);
    });
    if (measure) return { loss: { ...lead, measure, samples } };
  }
  return {};
}

/** Work is counted in vertices and not in seconds, so that a seed gives the same answer on any machine. */
function costOf({ least, most }: Slice['population']): number {
  return Math.max(200, Math.sqrt(least * most));
}
