import { metisMeshPartition } from '../../properties/metis/mesh-partition.ts';
import { partitionCorners } from '../../properties/partition/corners.ts';
import { avoid } from '../../src/property/index.ts';
import { splitsNothing } from '../shared/partition.ts';

export default [
  avoid(partitionCorners, splitsNothing),
  avoid(metisMeshPartition, ({ mesh, partCount }) => mesh.elements.length === 0 && partCount > 1),
];
