import { metisMeshPartition } from '../../properties/metis/mesh-partition.ts';
import { partitionCorners } from '../../properties/partition/corners.ts';
import { type Signs, showing, touch } from '../../src/property/index.ts';
import { splitsNothing } from '../shared/partition.ts';

const signs: Signs = { diesIn: /^intRandVal\d?$/ };

export default showing(signs, [
  touch(partitionCorners, splitsNothing),
  touch(metisMeshPartition, ({ mesh, partCount }) => mesh.elements.length === 0 && partCount > 1),
]);
