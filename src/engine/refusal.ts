import { smallCases } from '../property/cases.ts';
import type { Property } from '../property/property.ts';
import type { Binding, Subject } from '../subjects/common/subject.ts';

const SAMPLE = { cases: 150, maxVertices: 6 };

const sampled = new WeakMap<Binding, Map<Property, string | undefined>>();

/** Why a subject can run no case of a property. */
export function refusalOf({ binding, refusal }: Subject, property: Property): string | undefined {
  const byKind = refusal?.(property);
  if (byKind || !binding) return byKind;
  const reasons = sampled.get(binding) ?? new Map<Property, string | undefined>();
  sampled.set(binding, reasons);
  if (!reasons.has(property)) reasons.set(property, lackedByEveryCase(binding, property));
  return reasons.get(property);
}

function lackedByEveryCase(binding: Binding, property: Property): string | undefined {
  let first: string | undefined;
  for (const inputs of smallCases(property, SAMPLE)) {
    const reason = binding.lacks(property.program(inputs));
    if (reason === undefined) return undefined;
    first ??= reason;
  }
  return first;
}
