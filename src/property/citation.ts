import type { Failure } from '../model/failure.ts';
import { sectionOfRoutine } from '../model/manual.ts';
import { cName } from '../model/routines/index.ts';
import type { Clause, Property } from './property.ts';

interface Citation extends Pick<Failure, 'basis'> {
  readonly section?: string | undefined;
}

/** Where the manual makes a clause's promise: where the clause says, or else in the section of its routine. */
export function sectionOfClause(property: Property, { basis, section, routine }: Omit<Clause<never>, 'check'>) {
  return basis === 'documented' ? (section ?? sectionOfRoutine(cName(routine ?? property.routine))) : undefined;
}

/** The same for a failure. A clause may serve several routines, and is only implied for one that the manual lacks. */
export function citationOf(property: Property, failure: Pick<Failure, 'basis' | 'clause' | 'routine'>): Citation {
  const { basis, routine } = failure;
  if (basis !== 'documented') return { basis };
  const clause = property.clauses.find(([name]) => name === failure.clause)?.[1];
  const section = clause?.section ?? sectionOfRoutine(routine);
  if (section) return { basis, section };
  // A user's clause may be documented somewhere that no table knows.
  return { basis: clause && !sectionOfClause(property, clause) ? basis : 'implied' };
}
