import { failAlike } from '../model/failure.ts';
import { type Intermittence, MOST_TRIES } from '../model/finding.ts';
import type { Waiver } from '../property/trigger.ts';
import type { Subject } from '../subjects/common/subject.ts';
import { type Evidence, type Trial, tryFresh, tryIn, unexplained } from './trial.ts';

const FRESH_TRIES = 4;
const ENOUGH_FAILURES = 12;
/** The most tries for a failure that was confirmed by chance: each in a fresh worker, and then all in one worker. */
const MOST_RATE_TRIES = { fresh: 40, kept: 10_000 };
const MOST_MILLISECONDS = 10_000;
/** To measure its rate, a case runs up to this many times the search's mean gap between failures. */
const GAPS_TO_MEASURE = 24;
const REPLAY = { missesOnceIn: 1_000_000, mostGaps: 100 };

export interface Repetition {
  readonly subject: Subject;
  readonly target: number;
  readonly evidence: Evidence;
  readonly waiver: Waiver;
  readonly timeout: number;
}

/** Repeats a confirmed case in fresh workers, since an intermittent failure can be confirmed by chance. */
export async function failsEveryTime(task: Repetition): Promise<boolean> {
  const { subject, target, evidence, waiver, timeout } = task;
  if (evidence.failure.symptom === 'hang') return true;
  for (let tries = 0; tries < FRESH_TRIES; tries++) {
    const trial = await tryFresh(subject, { ...evidence, target, hangSeconds: timeout });
    // Any failure counts, since corrupted memory may give another symptom each time.
    if (unexplained(trial.evidence, waiver).length === 0) return false;
  }
  return true;
}

/** The rate of a finding that was confirmed, and then passed in a fresh worker. */
export async function rateAcrossWorkers(task: Repetition): Promise<Intermittence> {
  const fresh = await repeat(task, MOST_RATE_TRIES.fresh, 'fresh');
  if (fresh.tries) return { ...fresh, fresh: true };
  const kept = await repeat(task, MOST_RATE_TRIES.kept);
  // If it never failed again, the confirmation counts as its only failure.
  return kept.tries ? kept : { failures: 1, cases: 1 + fresh.cases + kept.cases };
}

/** How often a replay must run a case in one worker. `gap` is the estimated number of cases between two failures. */
export async function triesInOneWorker(task: Repetition, gap: number): Promise<number | undefined> {
  return (await repeat(task, Math.min(MOST_TRIES, GAPS_TO_MEASURE * gap))).tries;
}

async function repeat(task: Repetition, most: number, fresh?: 'fresh'): Promise<Intermittence> {
  const { subject, target, evidence, waiver, timeout } = task;
  const failsAlike = (trial: Trial) =>
    unexplained(trial.evidence, waiver).some(({ failure }) => failAlike(failure, evidence.failure));
  const deadline = Date.now() + MOST_MILLISECONDS;
  const session = subject.open();
  let failures = 0;
  let cases = 0;
  try {
    for (; cases < most && failures < ENOUGH_FAILURES && Date.now() < deadline; cases++) {
      if (failsAlike(await tryIn(session, { ...evidence, target, hangSeconds: timeout }))) failures++;
      if (fresh) session.close();
    }
  } finally {
    session.close();
  }
  return { failures, cases, ...(failures > 0 && { tries: triesFor(failures, cases) }) };
}

/** A rate from few failures may be far too high. Allowing for that, n tries miss with (1 + n / cases) ^ -failures. */
export function triesFor(failures: number, cases: number): number {
  const gaps = Math.min(REPLAY.mostGaps, failures * (REPLAY.missesOnceIn ** (1 / failures) - 1));
  return Math.min(MOST_TRIES, Math.ceil((gaps * cases) / failures));
}
