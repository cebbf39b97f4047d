import { parmetisPartition } from '../../properties/parmetis/partition.ts';
import { excuse } from '../../src/property/index.ts';

export default [excuse(parmetisPartition, ['objective'], (_inputs, _outputs, { facts }) => facts.observed === 0)];
