import { distributedMappingStrings, distributedOrderingStrings } from '../../properties/distributed/strings.ts';
import { catalogue } from '../../properties/index.ts';
import { mappingStrings } from '../../properties/strategy/mapping.ts';
import { orderingStrings } from '../../properties/strategy/ordering.ts';
import { overlapStrings } from '../../properties/strategy/overlap.ts';
import {
  type Architecture,
  type CaseInputs,
  readStrategy,
  type Strategy,
  type Trigger,
  terminalNumbers,
} from '../../src/property/index.ts';

/** By the id of a property that generates strings. */
const FAMILIES = {
  [mappingStrings.id]: 'mapping',
  [overlapStrings.id]: 'overlap',
  [orderingStrings.id]: 'ordering',
  [distributedMappingStrings.id]: 'parallel mapping',
  [distributedOrderingStrings.id]: 'parallel ordering',
};

/** The same trigger for a user's string in each property of its family, if it is one for generated strings. */
export function lentTriggers(trigger: Trigger): Trigger[] {
  const family = FAMILIES[trigger.property];
  if (!family) return [];
  const original = trigger.applies as (inputs: CaseInputs, ...seen: unknown[]) => boolean;
  const applies = (inputs: CaseInputs, ...seen: unknown[]) => {
    const { strategy, architecture } = inputs as { strategy?: Strategy; architecture?: Architecture };
    if (strategy?.kind !== 'string') return false;
    const partCount = architecture ? terminalNumbers(architecture).length : inputs.partCount;
    return original({ ...inputs, partCount, strategy: readStrategy(strategy.source) }, ...seen);
  };
  return catalogue
    .filter(({ input }) => input.stringFamily === family)
    .map(({ id }) => ({ ...trigger, property: id, lentBy: trigger.property, applies }));
}
