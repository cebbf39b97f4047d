import type { Symptom } from '../../model/failure.ts';
import type { State } from '../../store/nightly-state.ts';
import { type Comparable, haveOneCause, kindOf } from '../cause/one-cause.ts';

/** A placeholder: `haveOneCause` only checks whether a finding has a rate. */
export const SOME_RATE = { failures: 1, cases: 1 };

/**
 * The name of a finding in the state. One that has no replay gets another seed each night. So its key is how it
 * fails, or the key of an earlier such finding that has the same cause.
 */
export function keyOf(finding: Comparable, { seen }: Pick<State, 'seen'>): string {
  if (finding.file || finding.defect) return finding.seed;
  const own = kindOf(finding);
  if (seen.includes(own)) return own;
  return seen.find((key) => key.includes(' ') && haveOneCause(findingWith(key), finding)) ?? own;
}

function findingWith(key: string): Comparable {
  const [property, routine, clause, symptom] = key.split(' ') as [string, string, string, Symptom];
  return { seed: key, status: 'new', property, routine, clause, symptom, intermittent: SOME_RATE };
}
