/** What a comparison measures of a result. Lower is better in each. docs/compare.md defines them. */
export const MEASURES = {
  cut: { name: 'cut', kind: 'quality', grain: 4 },
  cost: { name: 'mapping cost', kind: 'quality', grain: 4 },
  separator: { name: 'separator size', kind: 'quality', grain: 4 },
  operations: { name: 'operation count', kind: 'quality', grain: 200 },
  nonzeros: { name: 'factor nonzeros', kind: 'quality', grain: 20 },
  volume: { name: 'communication volume', kind: 'quality', grain: 4 },
  imbalance: { name: 'imbalance', kind: 'quality', grain: 0 },
  migration: { name: 'migration', kind: 'quality', grain: 4 },
  time: { name: 'processor time', kind: 'time', grain: 0.005 },
  memory: { name: 'peak memory', kind: 'memory', grain: 0 },
} as const satisfies Record<string, MeasureFacts>;

interface MeasureFacts {
  readonly name: string;
  /** Which threshold applies. Memory has none: it is only reported. */
  readonly kind: 'quality' | 'time' | 'memory';
  /** On one graph, a smaller difference may come from how a tie is broken. */
  readonly grain: number;
}

export type Measure = keyof typeof MEASURES;

export const MEASURE_IDS = Object.keys(MEASURES) as Measure[];

export type Measures = { readonly [Id in Measure]?: number | undefined };

/** The least loss that is a finding, as a share of the baseline's figure. */
export interface Thresholds {
  readonly quality: number;
  readonly time: number;
}

export const DEFAULT_THRESHOLDS: Thresholds = { quality: 0.05, time: 0.5 };

/** Memory has no threshold, so that of time says which changes in it stand out. */
export function thresholdFor(measure: Measure, thresholds: Thresholds): number {
  return thresholds[MEASURES[measure].kind === 'quality' ? 'quality' : 'time'];
}

/** A cut of 0 has no ratio, and a very short time or a small heap is mostly noise. */
const LEAST = { quality: 1, time: 0.002, memory: 256 * 1024 };

/** The figure as it enters a ratio. NaN if it is absent. */
export function comparedFigure(measures: Measures, measure: Measure): number {
  return Math.max(measures[measure] ?? Number.NaN, LEAST[MEASURES[measure].kind]);
}
