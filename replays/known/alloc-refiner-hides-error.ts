import { mappingAllocations } from '../../properties/allocation/mapping.ts';
import { componentsOf, excuse } from '../../src/property/index.ts';
import { refinerMayParse } from '../shared/allocation.ts';

const AFTER = /^(kgraphMapRbMap\w*|bgraphInit|bgraphBipartGg): out of memory/;

// The refiner only maps again if no edge is cut, which takes several components.
export default [
  excuse(
    mappingAllocations,
    ['gross-balance'],
    (inputs, outputs) =>
      refinerMayParse(inputs) && componentsOf(inputs.graph).length > 1 && AFTER.test(outputs.errors()?.[0] ?? ''),
  ),
];
