import type { Finding } from '../../model/finding.ts';
import type { Origin } from '../../model/seed-token.ts';
import type { Property } from '../../property/property.ts';
import { waiverFor } from '../../property/suite.ts';
import type { Waiver } from '../../property/trigger.ts';
import type { ReplayWriter } from '../../store/write.ts';
import type { OnFinding } from '../settings.ts';
import type { Evidence, TestBed } from '../trial.ts';
import type { ShrinkQueue } from './shrink-queue.ts';

/** A failure that is met just before the deadline is still given this long to shrink. */
export const GRACE_MILLISECONDS = 15_000;

/** A failure that was seen once and is not yet confirmed. */
export interface Suspect {
  readonly evidence: Evidence;
  readonly target: number;
  readonly origin: Origin;
  /** Cases that were run to get here. */
  readonly executions: number;
  /** Whether an earlier failure in the same process may have caused it. */
  readonly tainted: boolean;
  /** It also shows on the mended build, so no guess may excuse it. */
  readonly outlivesMends?: boolean | undefined;
  /** The stored finding that it stands for, if an earlier run was stopped before it could shrink it. */
  readonly resumes?: Finding;
}

export interface TriageSetting extends Omit<TestBed, 'scheduler'> {
  readonly property: Property;
  /** For each target, the names of the known defects that it has. */
  readonly known: readonly (readonly string[])[];
  readonly writer?: ReplayWriter;
  /** The search's deadline, in `Date.now()` terms. Shrinks stop soon after it, and the next run resumes them. */
  readonly deadline?: number;
  readonly exhaustive?: boolean | undefined;
  readonly onFinding?: OnFinding | undefined;
  /** Without it, each failure is shrunk at once. `place` is that of this search among those that share it. */
  readonly shrinks?: { readonly queue: ShrinkQueue; readonly place: number } | undefined;
}

/** What may excuse the failures of a suspect, on each target. `known` may grow during a search. */
export function waiversFor(
  { suite, property, known }: TriageSetting,
  { outlivesMends }: Pick<Suspect, 'outlivesMends'>,
): Waiver[] {
  const waivers = known.map((defects) => waiverFor(suite, property, defects));
  return outlivesMends ? waivers.map(({ firm }) => firm) : waivers;
}
