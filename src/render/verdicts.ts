import { fixText } from '../model/defect.ts';
import {
  type AboutGraphs,
  type Cause,
  type GraphReport,
  isUnchecked,
  routinesThat,
  VERDICT_STATUSES,
  type Verdict,
} from '../model/verdict.ts';
import { groupedBy } from '../support/grouped.ts';
import { count } from '../support/words.ts';

const MOST_ROUTINES_BY_NAME = 2;

/** Routines that have one verdict on the same targets. */
export interface VerdictRow extends Pick<Verdict, 'status' | 'reason' | 'causes'> {
  readonly routines: readonly string[];
  /** Empty if it holds on every target. */
  readonly targets: readonly string[];
}

export const STATUS_WORDS = { fails: 'fails', flaky: 'flaky', sound: 'sound', 'not-run': 'not run' } as const;

/** Worst first. A routine that fails has rows of its own. */
export function verdictRows({ verdicts }: GraphReport): VerdictRow[] {
  const everyTarget = new Set(verdicts.map(({ target }) => target)).size;
  const outcome = ({ status, reason, causes }: Omit<VerdictRow, 'routines' | 'targets'>) =>
    [status, reason, ...causes.map(causeName).sort()].join();
  const byRoutine = groupedBy(verdicts, (one) => `${one.routine} ${outcome(one)}`).map((alike) => ({
    ...alike[0]!,
    targets: alike.length === everyTarget ? [] : alike.map(({ target }) => target),
  }));
  return groupedBy(byRoutine, (row) => [outcome(row), row.targets, row.causes.length > 0 && row.routine].join())
    .map((alike) => ({ ...alike[0]!, routines: alike.map(({ routine }) => routine) }))
    .sort((left, right) => VERDICT_STATUSES.indexOf(left.status) - VERDICT_STATUSES.indexOf(right.status));
}

export function causeName({ defect, seed }: Cause): string {
  if (defect) return `the known defect ${defect.name} (${fixText({ releases: defect })})`;
  return seed ? `the finding ${seed}` : 'a failure that did not come again';
}

/** What happened on the user's graph, and in which case. */
export function causeDetails({ property, clause, observed, inputs }: Cause): string[] {
  return [`${property}: ${clause}: ${observed.split('\n')[0]}`, `with ${inputs.join('; ')}`];
}

/** A sentence for each graph that is not sound. No headline may call a run clean without them. */
export function graphTroubles({ graphs = [] }: AboutGraphs): string[] {
  return graphs.flatMap((graph) => {
    if (isUnchecked(graph)) return [`Nothing was checked on ${graph.file}.`];
    const [failing, flaky] = [routinesThat(graph, 'fails'), routinesThat(graph, 'flaky')];
    if (failing.length > 0) return [`${graph.file} fails in ${listed(failing)}.`];
    return flaky.length > 0 ? [`${graph.file} failed in ${listed(flaky)}, but not again.`] : [];
  });
}

function listed(routines: readonly string[]): string {
  return routines.length > MOST_ROUTINES_BY_NAME ? count(routines.length, 'routine') : routines.join(' and ');
}
