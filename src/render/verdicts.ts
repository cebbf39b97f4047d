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
import { count, some } from '../support/words.ts';

const MOST_BY_NAME = 2;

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

/** Sentences on the graphs that are not sound. No headline may call a run clean without them. */
export function graphTroubles({ graphs = [] }: AboutGraphs): string[] {
  const sentences = (status: Verdict['status'], ofOne: (routines: string) => string, ofMany: string) => {
    const having = graphs.filter((graph) => routinesThat(graph, status).length > 0);
    if (having.length > 1) return [`${having.length} of the ${graphs.length} files ${ofMany}.`];
    return having.map((graph) => `${graph.file} ${ofOne(listed(routinesThat(graph, status)))}.`);
  };
  const unchecked = graphs.filter(isUnchecked).map(({ file }) => file);
  return [
    ...sentences('fails', (routines) => `fails in ${routines}`, 'fail'),
    ...sentences(
      'flaky',
      (routines) => `failed in ${routines}, but not again`,
      'had a failure that did not come again',
    ),
    ...(unchecked.length > 0 ? [`Nothing was checked on ${some(unchecked, MOST_BY_NAME, ', ')}.`] : []),
  ];
}

function listed(routines: readonly string[]): string {
  return routines.length > MOST_BY_NAME ? count(routines.length, 'routine') : routines.join(' and ');
}
