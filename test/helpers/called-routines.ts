import { cName, type RoutineName, routines } from '../../src/model/routines/index.ts';
import type { Routine } from '../../src/model/routines/roles.ts';
import { caseSeeds, drawCase } from '../../src/property/cases.ts';
import type { Property } from '../../src/property/property.ts';

const SAMPLE = { cases: 200, maxVertices: 12 };

/** The C names of the routines that these properties call, as a sample of their cases shows. */
export function calledRoutines(properties: readonly Property[]): Set<string> {
  const called = new Set<RoutineName>();
  for (const property of properties) {
    const seedOf = caseSeeds(property, 0);
    for (let index = 0; index < Math.min(SAMPLE.cases, property.runs); index++) {
      const inputs = drawCase(property, { caseSeed: seedOf(index), maxVertices: SAMPLE.maxVertices });
      for (const { routine } of property.program(inputs)) called.add(routine);
    }
  }
  const releases = [...called].flatMap(
    (name) => ((routines[name] as Routine).freedBy as RoutineName | undefined) ?? [],
  );
  return new Set([...called, ...releases].map(cName));
}
