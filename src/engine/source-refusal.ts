import type { Source } from '../property/cases.ts';
import type { Property } from '../property/property.ts';

/** Why the property cannot take its graphs from this source. */
export function sourceRefusal({ input }: Property, { graph, exhaustive }: Source): string | undefined {
  if (!graph && !exhaustive) return undefined;
  return input.refuses ? graph && input.refuses(graph) : 'it takes no graph';
}
