import { type Candidates, dropRuns, inSequence, lower } from './pass.ts';

type Numbers = readonly number[];

/** Longer lists are only changed in runs, never one number at a time. */
const SHORT = 32;

/** Lowers a list of numbers: runs of them to `floor`, all by a common factor, then one at a time. */
export function lowerEach(start: Numbers, floor: number): Candidates<Numbers> {
  const isRaised = (value: number) => value > floor;
  function* divide(values: Numbers): Candidates<Numbers> {
    let current = values;
    for (const divisor of [2 ** 32, 2 ** 8, 2]) {
      while (current.some((value) => value / divisor >= floor + 1)) {
        const divided = current.map((one) => (isRaised(one) ? Math.max(floor, Math.floor(one / divisor)) : one));
        if (!(yield divided)) break;
        current = divided;
      }
    }
  }
  const lowerAt = (at: number) => (values: Numbers) => lower(values[at]!, floor, (value) => values.with(at, value));
  const oneByOne = (values: Numbers) => {
    const raised = positions(values, isRaised);
    return inSequence(values, raised.length <= SHORT ? raised.map(lowerAt) : []);
  };
  return inSequence(start, [(values) => replaceRuns(values, isRaised, floor), divide, oneByOne]);
}

/** Replaces loads of 0 by 1, which counts as simpler because 0 is a corner case. */
export function raiseZeros(loads: Numbers): Candidates<Numbers> {
  return replaceRuns(loads, (load) => load === 0, 1);
}

/** Brings labels down and keeps them distinct: to the plain indices, or else to their ranks. */
export function* lowerLabels(labels: Numbers, base: number): Candidates<Numbers> {
  if (labels.length === 0 || (yield labels.map((_, at) => at + base))) return;
  const ranks = new Map(labels.toSorted((left, right) => left - right).map((label, rank) => [label, rank]));
  for (let first = 0; first <= 2; first++) if (yield labels.map((label) => ranks.get(label)! + first)) return;
}

function replaceRuns(start: Numbers, matches: (value: number) => boolean, replacement: number): Candidates<Numbers> {
  return dropRuns(
    start,
    (values) => positions(values, matches).length,
    (values, from, to) => {
      const chosen = new Set(positions(values, matches).slice(from, to));
      return values.map((value, at) => (chosen.has(at) ? replacement : value));
    },
  );
}

function positions(values: Numbers, matches: (value: number) => boolean): number[] {
  return values.flatMap((value, at) => (matches(value) ? [at] : []));
}
