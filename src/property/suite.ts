import type { Property } from './property.ts';
import { isTriggerOf, type Trigger, type Triggers, Waiver } from './trigger.ts';
import type { Workload } from './workload.ts';

/** What a command checks: properties, and the known defects that they meet. An entry point hands it in. */
export interface Suite {
  readonly properties: readonly Property[];
  readonly triggers: Triggers;
  /** What `compare` runs and measures. */
  readonly workloads?: readonly Workload[];
  /** The folder that holds a record for each name in `triggers`. */
  readonly defectFolder?: string;
  /**
   * The path of a module whose default export is this suite. Workers load it and search alone.
   * Without it, each case costs a message to a worker.
   */
  readonly module?: string | undefined;
  /** The user's modules whose properties it has beside those of `module`. Workers load them too. */
  readonly propertyFiles?: readonly string[] | undefined;
}

export function findProperty({ properties }: Suite, id: string): Property | undefined {
  return properties.find((property) => property.id === id);
}

const byProperty = new WeakMap<Triggers, Map<string, Map<string, Trigger[]>>>();

/** What the known defects of these names account for in a property. */
export function waiverFor({ triggers }: Suite, property: Property, defects: readonly string[]): Waiver {
  const own = triggersOf(triggers, property);
  return new Waiver(
    property,
    defects.filter((name) => own.has(name)).flatMap((name) => own.get(name)!),
  );
}

/** By defect. It is kept, since a search asks after each crash and there are thousands of triggers. */
function triggersOf(triggers: Triggers, property: Property): Map<string, Trigger[]> {
  const { id } = property;
  if (!byProperty.has(triggers)) byProperty.set(triggers, new Map());
  const kept = byProperty.get(triggers)!;
  if (!kept.has(id)) {
    const own = Object.entries(triggers).map(
      ([name, all]) => [name, all.filter((one) => isTriggerOf(property, one))] as const,
    );
    kept.set(id, new Map(own.filter(([, some]) => some.length > 0)));
  }
  return kept.get(id)!;
}
