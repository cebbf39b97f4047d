import type { ChangedDefect, Comparison } from '../../model/comparison.ts';
import { canShowIn } from '../../model/defect.ts';
import { signatureOf } from '../../model/failure.ts';
import type { Property } from '../../property/property.ts';
import type { KnownDefect } from '../../store/known-defects.ts';
import { groupedBy } from '../../support/grouped.ts';
import { isKnown, type Recheck, verdictOf } from '../replay/recheck.ts';
import type { Scheduler } from '../scheduler.ts';
import { TIMEOUT_SHARE, type Trial, tryIn } from '../trial.ts';
import { Runner } from './runner.ts';
import type { Pair, Side } from './sides.ts';

/** A sound build answers a case of this size long before the shortest timeout. */
const QUICK_VERTICES = 1000;

export interface DefectChanges extends Pick<Comparison, 'fixes' | 'bringsIn'> {
  /** Defects that fail on the target alone, although its release is recorded as having the fix. */
  readonly regressions: readonly Recheck[];
}

/** The known defects of these properties that show on only one build. That takes a verdict on both. */
export async function defectChanges(
  pairs: readonly Pair[],
  properties: readonly Property[],
  scheduler: Scheduler,
): Promise<DefectChanges> {
  const recheckers = [...new Set(pairs.flatMap(({ baseline, target }) => [baseline.rechecker, target.rechecker]))];
  const defects = [...new Set(recheckers.flatMap((rechecker) => rechecker.defectsIn(properties)))];
  const pairFor = ({ record }: KnownDefect) =>
    pairs.find(({ target }) => target.target.width === record.width) ?? pairs[0];
  const screened = pairs.map((pair) => {
    const own = defects.filter((defect) => pairFor(defect) === pair);
    return scheduler.run({ seconds: 0 }, () => mayHaveChanged(own, pair));
  });
  const suspects = (await Promise.all(screened)).flat();
  const checks = (await Promise.all(recheckers.map((rechecker) => rechecker.checkKnown(properties, suspects)))).flat();
  const on = (side: Side) => checks.filter(({ target }) => target === side.target);
  const failingOnly = (failing: keyof Pair, passing: keyof Pair) =>
    pairs.flatMap((pair) => {
      const passes = on(pair[passing]).filter(
        (check) => verdictOf(check) === 'passes' && canShowIn(check.record!, check.target),
      );
      return on(pair[failing]).filter(
        ({ outcome, replay }) => outcome === 'fails' && passes.some((other) => other.replay.file === replay.file),
      );
    });
  const broughtIn = failingOnly('target', 'baseline');
  return {
    fixes: listed(failingOnly('baseline', 'target')),
    bringsIn: listed(broughtIn),
    regressions: broughtIn.filter((check) => !isKnown(check)),
  };
}

/** A verdict takes a fresh process for each case. Most defects do the same on both builds, which a shared one shows. */
async function mayHaveChanged(defects: readonly KnownDefect[], pair: Pair): Promise<KnownDefect[]> {
  // The defects of a binding's library are judged on the library.
  if (pair.baseline.target.binding || pair.target.target.binding) return [...defects];
  const runners = [new Runner(pair.baseline), new Runner(pair.target)];
  const suspects: KnownDefect[] = [];
  try {
    for (const defect of defects)
      if (defect.data.intermittent || (await differs(defect, runners))) suspects.push(defect);
    return suspects;
  } finally {
    for (const runner of runners) runner.close();
  }
}

async function differs({ cases }: KnownDefect, runners: readonly Runner[]): Promise<boolean> {
  const failuresIn = ({ evidence }: Trial) => evidence.map(({ failure }) => signatureOf(failure)).join();
  for (const stored of cases) {
    const isQuick = stored.property.input.size(stored.inputs).vertices <= QUICK_VERTICES;
    const attempt = (runner: Runner) =>
      runner.run((session, where) => tryIn(session, { ...stored, ...where }), isQuick ? TIMEOUT_SHARE.shrink : 1);
    const [before, after] = (await Promise.all(runners.map(attempt))).map(failuresIn);
    if (before !== after) return true;
    if (before !== '') return false;
  }
  return false;
}

function listed(checks: readonly Recheck[]): ChangedDefect[] {
  return groupedBy(checks, ({ replay }) => replay.file).map((alike) => {
    const { seed, routine, defect } = alike[0]!.replay.data;
    const widths = [...new Set(alike.map(({ target }) => target.width))];
    return { defect: defect!.name, seed, routine, summary: defect!.summary, fixedIn: defect!.releases.fixedIn, widths };
  });
}
