import { EXPOSURES, type Exposure } from './exposure.ts';
import type { Symptom } from './failure.ts';
import type { Finding } from './finding.ts';
import { cName } from './routines/index.ts';

/** The most harmful first. The caller is told nothing of a wrong answer or an overrun. */
export const HARM: readonly Symptom[] = ['wrong', 'overrun', 'crash', 'hang', 'error', 'worse', 'leak', 'abi'];

/** Between failures of one exposure and harm, those of the routines that do Scotch's main work go first. */
const MAIN_ROUTINES = (['graphColor', 'graphOrder', 'graphPart', 'graphMap', 'meshOrder'] as const).map(cName);

const STATUSES: readonly Finding['status'][] = ['new', 'flaky', 'known'];

export interface Ranked {
  readonly exposure?: Exposure | undefined;
  readonly symptom: Symptom;
  readonly routine: string;
}

/** The worst first: by exposure, and then by harm. */
export function bySeverity(left: Ranked, right: Ranked): number {
  const [ofLeft, ofRight] = [placesOf(left), placesOf(right)];
  return ofLeft.map((place, at) => place - ofRight[at]!).find(Boolean) ?? 0;
}

/** New findings first, then flaky and known ones, each with the worst first. */
export function byUrgency(left: Finding, right: Finding): number {
  return STATUSES.indexOf(left.status) - STATUSES.indexOf(right.status) || bySeverity(left, right);
}

function placesOf({ exposure = 'ordinary', symptom, routine }: Ranked): number[] {
  const main = MAIN_ROUTINES.indexOf(routine);
  return [EXPOSURES.indexOf(exposure), HARM.indexOf(symptom), main < 0 ? MAIN_ROUTINES.length : main];
}
