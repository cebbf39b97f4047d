import { archBuild0Allocations } from '../../properties/allocation/architecture.ts';
import { parsingAllocations } from '../../properties/allocation/strategy.ts';
import { exits } from '../../src/property/index.ts';
import { inDefaultStrategies, mappings, refinerMayParse } from '../shared/allocation.ts';

/** What flex exits with. */
const STATUS = 2;

export default [
  exits(parsingAllocations, STATUS, () => true),
  exits(archBuild0Allocations, STATUS, () => true),
  ...inDefaultStrategies((property, applies) => exits(property, STATUS, applies)),
  ...mappings.map((property) => exits(property, STATUS, refinerMayParse)),
];
