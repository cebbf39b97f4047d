import type { Symptom } from '../../src/property/judge.ts';
import type { Report } from '../../src/report/report.ts';
import { packagePath } from '../../src/support/package-root.ts';

/** One fault of `native/faults/`, and the finding that it must give. */
export interface Fault {
  readonly routine: string;
  readonly kind: string;
  readonly property: string;
  readonly clause: string;
  readonly symptom: Symptom;
}

const ROUTINES = [
  { routine: 'graphColor', property: 'coloring/valid', cells: 'color-range', count: 'color-range' },
  { routine: 'graphPart', property: 'partition/complete', cells: 'part-range', count: 'part-range' },
  { routine: 'graphOrder', property: 'ordering/bijective', cells: 'permutation', count: 'block-count' },
];

/** The least graph with a vertex of degree 3. */
const MINIMAL = { vertices: 4, edges: 3 };

export const faults: readonly Fault[] = ROUTINES.flatMap(({ routine, property, cells, count }) =>
  (
    [
      ['UNWRITTEN', cells, 'wrong'],
      ['OVERRUN', 'within-bounds', 'overrun'],
      ['CHANGED_INPUT', 'inputs-unchanged', 'wrong'],
      ['WRONG_COUNT', count, 'wrong'],
      ['HANG', 'terminates', 'hang'],
      ['CRASH', 'no-crash', 'crash'],
      ['ABORT', 'no-crash', 'crash'],
      ['ERROR_STATUS', 'succeeds', 'error'],
    ] as const
  ).map(([kind, clause, symptom]) => ({ routine, kind, property, clause, symptom })),
);

/** C for `plant`. */
export function faultSource({ routine, kind }: Pick<Fault, 'routine' | 'kind'>): string {
  return `#define FAULT ${kind}\n#include "${packagePath('native', 'faults', `${routine}.c`)}"\n`;
}

/** How a run on a planted copy falls short. Empty if the fault was caught. */
export function shortcomings(fault: Fault, exitCode: number | undefined, report: Report): string[] {
  const found = report.findings.filter(({ status }) => status !== 'known');
  const [finding] = found;
  const pairs = {
    'exit status': [exitCode, 1],
    findings: [found.length, 1],
    status: [finding?.status, 'new'],
    routine: [finding?.routine, `SCOTCH_${fault.routine}`],
    clause: [finding?.clause, fault.clause],
    symptom: [finding?.symptom, fault.symptom],
    vertices: [finding?.size.vertices, MINIMAL.vertices],
    edges: [finding?.size.edges, MINIMAL.edges],
    stored: [finding?.file !== undefined, true],
    "Scotch's message": [finding?.messages.join().includes('out of luck'), fault.kind === 'ERROR_STATUS'],
  };
  return Object.entries(pairs).flatMap(([name, [seen, due]]) => (seen === due ? [] : [`${name}: ${seen}, not ${due}`]));
}
