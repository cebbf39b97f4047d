import type { CaseInputs } from '../inputs/record.ts';
import { caseSeeds, drawCase } from '../property/cases.ts';
import type { Property } from '../property/property.ts';
import type { Binding, Subject } from '../subjects/common/subject.ts';

const SAMPLE = { cases: 150, maxVertices: 6 };

const sampled = new WeakMap<Binding, Map<Property, string | undefined>>();

/** Why a subject can run no case of a property. */
export function refusalOf({ binding, refusal }: Subject, property: Property): string | undefined {
  if (!binding) return refusal?.(property);
  const reasons = sampled.get(binding) ?? new Map<Property, string | undefined>();
  sampled.set(binding, reasons);
  if (!reasons.has(property)) reasons.set(property, lackedByEveryCase(binding, property));
  return reasons.get(property);
}

/** A few cases of a property, which are the same in every run. */
export function* sampleOf(property: Property, { cases, maxVertices }: typeof SAMPLE): Generator<CaseInputs> {
  const seedOf = caseSeeds(property, 0);
  for (let index = 0; index < Math.min(cases, property.runs); index++)
    yield drawCase(property, { caseSeed: seedOf(index), maxVertices });
}

function lackedByEveryCase(binding: Binding, property: Property): string | undefined {
  let first: string | undefined;
  for (const inputs of sampleOf(property, SAMPLE)) {
    const reason = binding.lacks(property.program(inputs));
    if (reason === undefined) return undefined;
    first ??= reason;
  }
  return first;
}
