import type { Clause, RoutineName } from '../../src/property/index.ts';

/** For clauses that judge a writer by what a reader makes of its text: a faulty reader breaks them too. */
export function alsoSuspecting<Inputs>(
  reader: RoutineName,
  clauses: Record<string, Clause<Inputs>>,
): Record<string, Clause<Inputs>> {
  const suspecting = (clause: Clause<Inputs>): Clause<Inputs> => ({
    ...clause,
    check(inputs, outputs) {
      const violation = clause.check(inputs, outputs);
      return violation && { ...violation, shownIn: reader };
    },
  });
  return Object.fromEntries(Object.entries(clauses).map(([name, clause]) => [name, suspecting(clause)]));
}
