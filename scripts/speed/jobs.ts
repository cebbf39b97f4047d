import { median, verdict } from '../support/measure.ts';
import { ROUNDS, SMALL_ONLY, timedRun } from './pace.ts';

const CLASSICS = ['coloring/valid', 'partition/complete', 'ordering/bijective'].flatMap((id) => ['--only', id]);

export async function twoJobs(): Promise<void> {
  const ratios: number[] = [];
  for (const seed of ROUNDS) {
    const on = (jobs: number) =>
      timedRun(...CLASSICS, '--seed', seed, '--runs', 25_000, '--max-vertices', SMALL_ONLY, '--jobs', jobs);
    ratios.push((await on(1)).seconds / (await on(2)).seconds);
  }
  verdict(median(ratios) >= 1.7, `two jobs / one job: ${median(ratios).toFixed(2)}`);
}
