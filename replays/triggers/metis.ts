import { metisDual } from '../../properties/metis/dual.ts';
import { metisMeshPartition } from '../../properties/metis/mesh-partition.ts';
import { metisPartition } from '../../properties/metis/partition.ts';
import { avoid, excuse, type Triggers } from '../../src/known/trigger.ts';

export const metisTriggers: Triggers = {
  'metis-kway-null-ubvec': [avoid(metisPartition, ({ method, tolerance }) => method === 'Kway' && tolerance === null)],
  'metis-recursive-null-ubvec': [
    avoid(metisPartition, ({ method, tolerance }) => method === 'Recursive' && tolerance === null),
  ],
  'metis-volume-null-vsize': [
    avoid(
      metisMeshPartition,
      ({ mesh, sizes, options }) => mesh.base === 1 && sizes.length === 0 && options === 'volume',
    ),
  ],
  // The clause sees no other edges than those of this defect.
  'metis-dual-below-ncommon': [excuse(metisDual, ['only-if-common'], () => true)],
};
