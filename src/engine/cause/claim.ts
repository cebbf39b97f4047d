import type { CaseInputs } from '../../inputs/record.ts';
import type { Claim, Expectation } from '../../model/expectation.ts';
import type { Finding } from '../../model/finding.ts';
import { type Returned, UNWRITTEN, type Value } from '../../model/observation.ts';
import type { Property } from '../../property/property.ts';
import { differenceFrom } from '../../property/same-as-library.ts';

/**
 * What a finding's reproducer asserts: the clause itself where it has an assertion, else the outputs of a direct
 * call, and else that the failing outputs do not come again. `seen` is a run of its case, if the binding is at fault.
 */
export function claimOf(finding: Finding, property: Property, seen: Returned | undefined): Claim {
  return { claim: finding.promise, expect: expectationsOf(finding, property, seen) };
}

function expectationsOf(finding: Finding, { clauses }: Property, seen: Returned | undefined): Expectation[] {
  const sound = seen?.direct;
  const { outputs, clause, facts } = finding;
  if (['no-crash', 'terminates'].includes(clause)) return [];
  if (clause === 'succeeds')
    return (seen?.guessed ?? [])
      .filter(({ name, success }) => sound?.values[name] === success)
      .map(({ name, success }) => ({ kind: 'equal', of: name, value: success }));
  const assertion = clauses.find(([name]) => name === clause)?.[1].assertion?.(finding.case.inputs as CaseInputs);
  if (assertion && !('symbols' in assertion)) return [assertion];
  const names = Object.keys(outputs);
  const isWrong = (name: string) =>
    name === facts?.output || differenceFrom(sound!, { ...sound!, values: { [name]: outputs[name]! } });
  const wrong = sound ? names.filter((name) => name in sound.values && isWrong(name)) : [];
  if (wrong.length > 0) return wrong.map((of) => ({ kind: 'equal', of, value: withBlanks(sound!.values[of]!) }));
  const of = names.includes(facts?.output ?? '') ? [facts!.output!] : names;
  return of.length > 0 ? [{ kind: 'unlike', of, values: of.map((name) => outputs[name]!) }] : [];
}

function withBlanks(value: Value): Value | (number | null)[] {
  return Array.isArray(value) ? value.map((cell) => (cell === UNWRITTEN ? null : cell)) : value;
}
