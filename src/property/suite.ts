import type { Property } from './property.ts';
import { type Triggers, Waiver } from './trigger.ts';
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
}

export function findProperty({ properties }: Suite, id: string): Property | undefined {
  return properties.find((property) => property.id === id);
}

/** What the known defects of these names account for in a property. */
export function waiverFor({ triggers }: Suite, property: Property, defects: readonly string[]): Waiver {
  const ofDefects = defects.flatMap((name) => triggers[name] ?? []);
  return new Waiver(property, ofDefects);
}
