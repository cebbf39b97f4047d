import type { Source } from '../property/cases.ts';
import type { Property } from '../property/property.ts';

/** Why the property cannot take its graphs from this source. */
export function sourceRefusal(property: Property, source: Source): string | undefined {
  const { graph, mesh, exhaustive } = source;
  if (!graph && !exhaustive) return undefined;
  if (!takesKindOf(property, source)) return `it takes no ${mesh ? 'mesh' : 'graph'}`;
  return mesh ? property.input.refusesMesh!(mesh) : graph && property.input.refuses!(graph);
}

/** Whether the property takes a mesh, if the source has one, and otherwise a graph. */
export function takesKindOf({ input }: Property, { mesh }: Source): boolean {
  return (mesh ? input.refusesMesh : input.refuses) !== undefined;
}
