import type { Report } from '../../src/model/report.ts';
import { casesIn, scotchCheck } from '../support/measure.ts';

export const ROUNDS = [1, 2, 3];

/** A run that must find nothing new. Its seconds are those of the whole process, start-up included. */
export async function timedRun(
  ...args: (string | number)[]
): Promise<{ report: Report; executed: number; seconds: number }> {
  const started = performance.now();
  const { status, report } = await scotchCheck(...args);
  const seconds = (performance.now() - started) / 1000;
  if (status !== 0) throw new Error(`scotch-check ${args.join(' ')} exited with status ${status}.`);
  return { report, executed: casesIn(report), seconds };
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** Just below the default limit, which would bring in large cases. Those would measure Scotch, and not the harness. */
export const SMALL_ONLY = 399;
