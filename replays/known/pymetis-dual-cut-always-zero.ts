import { metisMeshPartition } from '../../properties/metis/mesh-partition.ts';
import { excuse } from '../../src/property/index.ts';

export default [excuse(metisMeshPartition, ['objective'], (_, _outputs, { facts }) => facts.observed === 0)];
