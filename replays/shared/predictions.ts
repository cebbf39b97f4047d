// A clause stops at its first violation. To show that a defect explains them all, run the clause again without it.
import type { CaseInputs, Outputs, Property } from '../../src/property/index.ts';

/** Whether the clause holds for these inputs and outputs, one of which a trigger has changed. */
export function holds<Inputs>(property: Property<Inputs>, clause: string, inputs: Inputs, outputs: Outputs): boolean {
  const [, { check }] = property.clauses.find(([name]) => name === clause)!;
  return check(inputs as CaseInputs, outputs) === undefined;
}
