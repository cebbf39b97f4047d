import type { CaseInputs } from '../../inputs/record.ts';
import { cName } from '../../model/routines/index.ts';
import { caseDraws, drawCase, type Source, smallCases } from '../../property/cases.ts';
import type { Property } from '../../property/property.ts';

const SAMPLE = { cases: 40, maxVertices: 6 };
const MOST_DRAWN = 40;

/** The routine that a case is to test. A property may draw which of several it calls. */
export function routineTested(property: Property, inputs: CaseInputs): string {
  return cName(property.blame(property.routine, inputs));
}

/** Each routine that a search tests, with the place of its first case. */
export function firstCases(property: Property, source: Source, runSeed: number): Map<string, number> {
  const missing = new Set([...smallCases(property, SAMPLE)].map((inputs) => routineTested(property, inputs)));
  // A draw on a large graph takes long.
  if (missing.size === 1) return new Map([...missing].map((routine) => [routine, 0]));
  const drawOf = caseDraws(property, runSeed, source);
  const firsts = new Map<string, number>();
  for (let index = 0; index < MOST_DRAWN && missing.size > 0; index++) {
    const routine = routineTested(property, drawCase(property, drawOf(index), source));
    if (!firsts.has(routine)) firsts.set(routine, index);
    missing.delete(routine);
  }
  return firsts;
}
