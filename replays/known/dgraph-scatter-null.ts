import { scatteredGraph } from '../../properties/distributed/structure.ts';
import { avoid } from '../../src/property/index.ts';

export default [
  avoid(
    scatteredGraph,
    ({ from, others, distribution }) => from === 'scattered' && others === 'NULL' && distribution.ranks > 1,
  ),
];
