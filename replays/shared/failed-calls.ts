import { excuse, type Property, type RoutineName, type Trigger } from '../../src/property/index.ts';

/** Excuses an error status of this routine, and of no other. */
export function excuseFailedCall<Inputs>(
  property: Property<Inputs>,
  at: RoutineName,
  applies: (inputs: Inputs) => boolean,
): Trigger {
  return excuse(property, ['succeeds'], (inputs, _, { facts }) => facts.call === at && applies(inputs));
}
