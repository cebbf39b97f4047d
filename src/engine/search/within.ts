import type { Source } from '../../property/cases.ts';
import { smallCases } from '../../property/cases.ts';
import type { Property } from '../../property/property.ts';
import type { Subject } from '../../subjects/common/subject.ts';

const SAMPLE = { cases: 600, maxVertices: 6 };

/** What keeps a search within the routines, features and ways that a binding's adapter declares. */
export function within({ binding }: Subject, property: Property): Pick<Source, 'admits' | 'ways'> {
  if (!binding) return {};
  const admits: Source['admits'] = (inputs) => binding.obstacleTo(property.program(inputs)) === undefined;
  // If next to no case fits, looking for one each time would only slow the search down.
  for (const inputs of smallCases(property, SAMPLE)) if (admits(inputs)) return { admits, ways: binding.ways };
  return { ways: binding.ways };
}
