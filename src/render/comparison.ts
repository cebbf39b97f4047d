// What the text, the page and the nightly summary all say of a comparison.
import type { ChangedDefect, Comparison, GroupRatio, Instance } from '../model/comparison.ts';
import { type Thresholds, thresholdFor } from '../model/measure.ts';
import type { Report } from '../model/report.ts';
import { count, figure } from '../support/words.ts';

/** `worse` and `better`: the mean is beyond the threshold, and the interval leaves out "no change". */
export function leaningOf({ measure, ratio, low = 0, high = Infinity }: GroupRatio, thresholds: Thresholds) {
  const limit = 1 + thresholdFor(measure, thresholds);
  if (ratio >= limit && low > 1) return 'worse';
  return ratio <= 1 / limit && high < 1 ? 'better' : undefined;
}

export function identicalText(instances: readonly Instance[]): string {
  const same = instances.filter(({ identical }) => identical).length;
  if (same === instances.length) return `identical in all ${count(same, 'case')}`;
  return `identical in ${same > 0 ? figure(same) : 'none'} of ${count(instances.length, 'case')}`;
}

export function comparisonSentence({ instances, fixes, bringsIn }: Comparison): string {
  const outputs = instances.length > 0 ? `Outputs are ${identicalText(instances)}. ` : '';
  return `${outputs}The target fixes ${count(fixes.length, 'known defect')}, and brings in ${bringsIn.length}.`;
}

/** A line for each comparison of a night. */
export function comparisonLines({ comparisons = [] }: Report): string[] {
  return comparisons.map((one) => {
    const brought =
      one.bringsIn.length > 0 ? ` It brings in ${one.bringsIn.map(({ defect }) => defect).join(', ')}.` : '';
    return `${one.target} against ${one.baseline}: ${comparisonSentence(one)}${brought}`;
  });
}

export function defectText({ routine, widths, summary }: ChangedDefect): string {
  return `${routine}, ${widths.join(' and ')}-bit: ${summary}`;
}
