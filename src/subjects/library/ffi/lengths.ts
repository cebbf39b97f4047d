import type { Value } from '../../../model/observation.ts';
import type { Length } from '../../../model/routines/roles.ts';

/** A count beyond this is garbage, which a clause will report. Nothing is read or allocated for it. */
const LONGEST_ARRAY = 100_000_000;

/** What a length can be measured from, by the names of the call's parameters. */
export interface Measurable {
  size(parameter: string, measure: 'vertices' | 'nodes'): number;
  value(parameter: string): Value | undefined;
}

export function measure(length: Length, source: Measurable): number {
  return plausible(unchecked(length, source));
}

export function plausible(cells: number): number {
  return cells >= 0 && cells <= LONGEST_ARRAY ? cells : 0;
}

function unchecked(length: Length, source: Measurable): number {
  const numbers = (parameters: readonly string[]) => parameters.map((parameter) => Number(source.value(parameter)));
  switch (length.measure) {
    case 'vertices':
    case 'nodes':
      return source.size(length.of, length.measure) * (length.times ?? 1) + (length.plus ?? 0);
    case 'sum':
      return numbers(length.of).reduce((total, value) => total + value, 0);
    case 'largest-index': {
      const indices = source.value(length.of);
      const largest = Array.isArray(indices) ? indices.reduce((most, index) => Math.max(most, index), 0) : 0;
      return largest - Math.min(...numbers(length.bases));
    }
    case 'given':
      throw new Error('this call must give the length of its array in "lengths"');
  }
}
