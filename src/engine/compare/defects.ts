import type { ChangedDefect, Comparison } from '../../model/comparison.ts';
import type { Property } from '../../property/property.ts';
import { groupedBy } from '../../support/grouped.ts';
import { isKnown, type Recheck, verdictOf } from '../replay/recheck.ts';
import type { Pair, Side } from './sides.ts';

export interface DefectChanges extends Pick<Comparison, 'fixes' | 'bringsIn'> {
  /** Defects that fail on the target alone, although its release is recorded as having the fix. */
  readonly regressions: readonly Recheck[];
}

/** Runs the known defects of these properties on both builds. Only one that has a verdict on both can have changed. */
export async function defectChanges(pairs: readonly Pair[], properties: readonly Property[]): Promise<DefectChanges> {
  const recheckers = [...new Set(pairs.flatMap(({ baseline, target }) => [baseline.rechecker, target.rechecker]))];
  const checks = (await Promise.all(recheckers.map((rechecker) => rechecker.checkKnown(properties)))).flat();
  const on = (side: Side) => checks.filter(({ target }) => target === side.target);
  const failingOnly = (failing: keyof Pair, passing: keyof Pair) =>
    pairs.flatMap((pair) => {
      const passes = on(pair[passing]).filter((check) => verdictOf(check) === 'passes');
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

function listed(checks: readonly Recheck[]): ChangedDefect[] {
  return groupedBy(checks, ({ replay }) => replay.file).map((alike) => {
    const { seed, routine, defect } = alike[0]!.replay.data;
    const widths = [...new Set(alike.map(({ target }) => target.width))];
    return { defect: defect!.name, seed, routine, summary: defect!.summary, fixedIn: defect!.releases.fixedIn, widths };
  });
}
