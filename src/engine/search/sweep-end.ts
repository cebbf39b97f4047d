import { waiverFor } from '../../property/suite.ts';
import type { Evidence, TestBed } from '../trial.ts';

/**
 * Those of some known defects that have ended a case of a sweep with no help from its failing allocation.
 * They would end each later case of it too, and a death is dear.
 */
export function endingSweep(
  { suite }: Pick<TestBed, 'suite'>,
  known: readonly string[],
  evidence?: Evidence,
): string[] {
  const basedOn = evidence?.property.basedOn;
  if (!basedOn || evidence.observation.kind === 'returned' || evidence.failure.facts.firstError) return [];
  const { inputs, observation, failure } = evidence;
  return known.filter(
    (name) => waiverFor(suite, basedOn, [name]).unexplained(inputs, observation, [failure]).length === 0,
  );
}
