import type { CaseInputs } from '../../inputs/record.ts';
import { changeText, type Loss, ratioText } from '../../model/comparison.ts';
import { MEASURES, type Measure } from '../../model/measure.ts';
import { cName } from '../../model/routines/index.ts';
import type { Property } from '../../property/property.ts';
import { count, figure } from '../../support/words.ts';
import type { Evidence } from '../trial.ts';
import { logRatios, meanOf, type Paired, ratioOf } from './ratios.ts';

/** Runs of one case that are worse than the baseline's, as a failure whose clause is the measure. */
export function lossEvidence(
  property: Property,
  inputs: CaseInputs,
  runs: readonly Paired[],
  { measure, threshold, baseline }: Pick<Loss, 'measure' | 'threshold' | 'baseline'>,
): Evidence {
  const { name } = MEASURES[measure];
  const expected = meanOf(runs, 'baseline', measure);
  const observed = meanOf(runs, 'target', measure);
  const change = ratioText(ratioOf(logRatios(runs, measure)));
  return {
    property,
    inputs,
    observation: { kind: 'returned', values: {}, damage: [] },
    failure: {
      routine: cName(property.blame(property.routine, inputs)),
      clause: measure,
      symptom: 'worse',
      basis: 'implied',
      promise: `Against the baseline, the change in ${name} stays below ${changeText(1 + threshold)}.`,
      expected: `${name} ${amountText(expected, measure)}, as on the baseline ${baseline}`,
      observed: `${name} ${amountText(observed, measure)}: ${change}, over ${count(runs.length, 'seed')} of Scotch`,
      facts: { output: measure, expected, observed },
    },
  };
}

function amountText(amount: number, measure: Measure): string {
  if (measure === 'time') return `${(1000 * amount).toFixed(1)} ms`;
  return amount < 1000 ? String(Number(amount.toPrecision(4))) : figure(Math.round(amount));
}
