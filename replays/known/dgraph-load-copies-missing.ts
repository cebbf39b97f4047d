import { distributedGraphFiles } from '../../properties/distributed/files.ts';
import { excuse } from '../../src/property/index.ts';

export default [
  excuse(
    distributedGraphFiles,
    ['loaded'],
    ({ from, distribution }, _, { facts }) =>
      from === 'a copy on each rank' && distribution.ranks > 1 && facts.observed === 1,
  ),
];
