/** How many cases a lane has, and the most in a batch and in a wave, if these are fewer than for small cases. */
export interface Sizes {
  readonly runs: number;
  readonly batch?: number;
  readonly wave?: number;
}

export interface Range {
  readonly from: number;
  readonly to: number;
  /** The positions that `from` and `to` count, if they are those of cases that known defects touch. */
  readonly touched?: readonly number[] | undefined;
  /** How many of those cases may be left out on each target, for known hangs. */
  readonly avoidable?: number | undefined;
}

const SMALLEST_BATCH = 32;
const LARGEST_BATCH = 2000;
const LARGEST_WAVE = 256 * LARGEST_BATCH;
const BATCHES_PER_WAVE = 16;
/** How many usual batches' worth of touched cases share a throw-away worker. */
const TOUCHED_BATCHES = 16;
/**
 * However often known defects hang, no larger share of the cases drawn is left out. That stays under a tenth of those
 * that a 32-bit target takes, which can be an eighth fewer.
 */
const AVOIDABLE_SHARE = 0.08;

/**
 * The batches of cases that follow the first `done`. Each wave doubles the search, so that a common failure is found
 * and gets its repeat pattern while few batches run, and a long search seldom waits for a wave to end.
 */
export function nextWave(done: number, { runs, batch, wave = LARGEST_WAVE }: Sizes): Range[] {
  const end = Math.min(runs, done + Math.min(Math.max(done, batch ?? SMALLEST_BATCH), wave));
  const size = batch ?? Math.min(Math.max(Math.ceil((end - done) / BATCHES_PER_WAVE), SMALLEST_BATCH), LARGEST_BATCH);
  const batches: Range[] = [];
  for (let from = done; from < end; from += size) batches.push({ from, to: Math.min(from + size, end) });
  return batches;
}

/** The ranges in which the cases at some positions run, each in a worker that is then thrown away. They are among `cases`. */
export function touchedRanges(positions: readonly number[], cases: number, { batch = SMALLEST_BATCH }: Sizes): Range[] {
  const size = TOUCHED_BATCHES * batch;
  return Array.from({ length: Math.ceil(positions.length / size) }, (_, at) => {
    const touched = positions.slice(at * size, (at + 1) * size);
    return {
      from: 0,
      to: touched.length,
      touched,
      avoidable: (AVOIDABLE_SHARE * cases * touched.length) / positions.length,
    };
  });
}
