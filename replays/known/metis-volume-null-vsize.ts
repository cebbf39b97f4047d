import { metisMeshPartition } from '../../properties/metis/mesh-partition.ts';
import { avoid } from '../../src/property/index.ts';

export default [
  avoid(
    metisMeshPartition,
    ({ mesh, sizes, options }) => mesh.base === 1 && sizes.length === 0 && options === 'volume',
  ),
];
