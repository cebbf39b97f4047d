import { type Graph, total, type Violation } from '../../src/property/index.ts';
import { wrongValue } from './violations.ts';

export const SERIES = ['vertexLoad', 'degree', 'edgeLoad'] as const;

export type Series = (typeof SERIES)[number];

/** One value for each vertex, or for each edge. Absent loads count as 1. */
export function seriesOf({ neighbours, vertexLoads, edgeLoads }: Graph, series: Series): readonly number[] {
  if (series === 'degree') return neighbours.map((around) => around.length);
  if (series === 'vertexLoad') return vertexLoads ?? neighbours.map(() => 1);
  return neighbours.flatMap((around, from) =>
    around.flatMap((to, at) => (from < to ? [edgeLoads?.[from]?.[at] ?? 1] : [])),
  );
}

/** Of at least one value. */
export function summarise(values: readonly number[]) {
  const mean = total(values) / values.length;
  return {
    min: values.reduce((least, value) => Math.min(least, value)),
    max: values.reduce((most, value) => Math.max(most, value)),
    mean,
    variance: total(values.map((value) => (value - mean) ** 2)) / values.length,
    meanDeviation: total(values.map((value) => Math.abs(value - mean))) / values.length,
  };
}

/** Equal but for the rounding of doubles, in sums of terms as large as `scale`. */
export function isNear(actual: number, expected: number, scale = expected): boolean {
  return Math.abs(actual - expected) <= 1e-10 * scale;
}

export function checkNear(name: string, actual: number, expected: number, scale = expected): Violation | undefined {
  if (isNear(actual, expected, scale)) return undefined;
  return wrongValue({ output: name, expected, observed: actual });
}
