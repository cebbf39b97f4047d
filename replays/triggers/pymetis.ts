import { metisMeshPartition } from '../../properties/metis/mesh-partition.ts';
import { excuse, type Triggers } from '../../src/property/index.ts';

export const pymetisTriggers: Triggers = {
  'pymetis-dual-cut-always-zero': [
    excuse(metisMeshPartition, ['objective'], (_, _outputs, { facts }) => facts.observed === 0),
  ],
};
