import { triggers } from '../../replays/triggers/index.ts';
import type { Property } from './property.ts';
import { Waiver } from './trigger.ts';

/** What the known defects of these names account for in a property. */
export function waiverFor(property: Property, defects: readonly string[]): Waiver {
  return new Waiver(
    property,
    defects.flatMap((name) => triggers[name] ?? []),
  );
}
