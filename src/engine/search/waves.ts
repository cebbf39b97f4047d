import type { Lane } from './lanes.ts';

export interface Range {
  readonly from: number;
  readonly to: number;
}

const SMALLEST_BATCH = 32;
const LARGEST_BATCH = 2000;
const LARGEST_WAVE = 256 * LARGEST_BATCH;
const BATCHES_PER_WAVE = 16;

/**
 * The batches of cases that follow the first `done`. Each wave doubles the search, so that a common failure is found
 * and gets its repeat pattern while few batches run, and a long search seldom waits for a wave to end.
 */
export function nextWave(done: number, { runs, batch, wave = LARGEST_WAVE }: Lane): Range[] {
  const end = Math.min(runs, done + Math.min(Math.max(done, batch ?? SMALLEST_BATCH), wave));
  const size = batch ?? Math.min(Math.max(Math.ceil((end - done) / BATCHES_PER_WAVE), SMALLEST_BATCH), LARGEST_BATCH);
  const batches: Range[] = [];
  for (let from = done; from < end; from += size) batches.push({ from, to: Math.min(from + size, end) });
  return batches;
}
