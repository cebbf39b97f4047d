import type { Fault } from './catalog.ts';

/** What the scorer reads of a finding in the JSON report (docs/reports.md). */
export interface Finding {
  readonly seed: string;
  readonly status: string;
  readonly property: string;
  readonly clause: string;
  readonly routine: string;
  readonly symptom: string;
  readonly size: { readonly vertices: number; readonly edges: number };
  readonly caseNumber?: number;
  readonly related: readonly { readonly routine: string; readonly symptom: string }[];
}

/** The result of one run on one build. */
export interface Outcome {
  /** Absent for a decoy and for the unplanted library. */
  readonly fault?: Fault | undefined;
  readonly caught?: { readonly cases: number; readonly size?: Finding['size']; readonly property?: string } | undefined;
  readonly falseAlarms: readonly string[];
}

/** A fault is caught by a new finding with its routine and symptom. One in another routine is a false alarm. */
export function outcomeOf(fault: Fault | undefined, findings: readonly Finding[]): Outcome {
  const fresh = findings.filter(({ status }) => status === 'new');
  const blames = ({ routine }: { routine: string }) => fault?.routines.includes(routine);
  const hits = fresh.filter((one) => [one, ...one.related].some((s) => blames(s) && s.symptom === fault?.symptom));
  const [size] = hits.map((hit) => hit.size).sort((a, b) => a.vertices - b.vertices || a.edges - b.edges);
  // A finding without a number comes from a replay, which runs before any case.
  const casesTo = ({ caseNumber = -1 }: Finding) => caseNumber + 1;
  const [first] = hits.toSorted((a, b) => casesTo(a) - casesTo(b));
  const falseAlarms = fresh
    .filter((one) => !blames(one))
    .map(({ property, clause, routine, seed }) => `${property} ${clause} in ${routine} (${seed})`);
  return { fault, caught: first && { cases: casesTo(first), size, property: first.property }, falseAlarms };
}

export function scoreOf(outcomes: readonly Outcome[]) {
  const faults = outcomes.filter(({ fault }) => fault).length;
  const caught = outcomes.filter((outcome) => outcome.caught).length;
  const falseAlarms = outcomes.flatMap((outcome) => outcome.falseAlarms).length;
  const ratio = (part: number, whole: number) => (whole === 0 ? 1 : part / whole);
  return {
    faults,
    caught,
    falseAlarms,
    precision: ratio(caught, caught + falseAlarms),
    recall: ratio(caught, faults),
    f1: ratio(2 * caught, caught + faults + falseAlarms),
  };
}
