import { metisMeshPartition } from '../../properties/metis/mesh-partition.ts';
import { type Signs, showing, touch } from '../../src/property/index.ts';

const signs: Signs = { diesIn: /^\w*METIS_(OutputVol|\w*Part\w+)$/ };

export default showing(signs, [
  touch(
    metisMeshPartition,
    ({ mesh, sizes, options }) => mesh.base === 1 && sizes.length === 0 && options === 'volume',
  ),
]);
