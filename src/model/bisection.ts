import type { Report } from './report.ts';

/** What one `--target` did with the case. */
export interface Step {
  readonly spec: string;
  /** Absent if the target could not be set up. */
  readonly version?: string;
  /** It fails if any width does. */
  readonly outcome: 'fails' | 'passes' | 'untested';
  readonly widths: readonly WidthOutcome[];
  readonly reason?: string;
}

export interface WidthOutcome {
  readonly width: number;
  readonly outcome: Step['outcome'];
  readonly reason?: string;
}

/** Targets are named by their spec. */
export interface Bisection {
  readonly row: readonly Step[];
  readonly firstFailing: string | null;
  /** The last target that passes before the first that fails. */
  readonly lastGood: string | null;
  readonly firstFixed: string | null;
  /** False if the case fails again after it was fixed. */
  readonly monotonic: boolean;
  /** Reasons why the answer may be incomplete. */
  readonly caveats: readonly string[];
}

export type BisectReport = Report & { readonly bisect: Bisection };

/** Reads a row of results, oldest first. */
export function bisectionOf(row: readonly Step[]): Bisection {
  const failingWidths = new Set(row.flatMap((step) => widthsThat('fails', step)));
  // A 32-bit build that passes says nothing about a defect that only 64-bit builds show.
  const isGood = (step: Step) =>
    step.outcome === 'passes' && widthsThat('passes', step).some((width) => failingWidths.has(width));
  const failing = row.findIndex(({ outcome }) => outcome === 'fails');
  const fixed = failing < 0 ? -1 : row.findIndex((step, at) => at > failing && isGood(step));
  const relapses = fixed < 0 ? [] : row.slice(fixed).filter(({ outcome }) => outcome === 'fails');
  const caveats = row.flatMap((step) => {
    if (step.outcome === 'untested') return [`${step.spec} could not run the case, so the change may lie there.`];
    const fails = widthsThat('fails', step);
    const passes = widthsThat('passes', step);
    if (fails.length > 0 && passes.length > 0)
      return [`The widths differ on ${step.spec}: ${fails.join(', ')}-bit fails and ${passes.join(', ')}-bit passes.`];
    if (failing >= 0 && step.outcome === 'passes' && !isGood(step))
      return [`${step.spec} did not run the case in a width that fails elsewhere, so its pass is not counted.`];
    return [];
  });
  if (relapses.length > 0)
    caveats.unshift(`The results are not monotonic: it fails again on ${relapses.map(({ spec }) => spec).join(', ')}.`);
  return {
    row,
    firstFailing: row[failing]?.spec ?? null,
    lastGood: row.slice(0, Math.max(failing, 0)).findLast(isGood)?.spec ?? null,
    firstFixed: row[fixed]?.spec ?? null,
    monotonic: relapses.length === 0,
    caveats,
  };
}

function widthsThat(outcome: Step['outcome'], { widths }: Step): number[] {
  return widths.flatMap((one) => (one.outcome === outcome ? [one.width] : []));
}
