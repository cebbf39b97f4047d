import { metisPartition } from '../../properties/metis/partition.ts';
import { avoid } from '../../src/property/index.ts';

export default [avoid(metisPartition, ({ method, tolerance }) => method === 'Recursive' && tolerance === null)];
