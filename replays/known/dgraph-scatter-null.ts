import { scatteredGraph } from '../../properties/distributed/structure.ts';
import { type Signs, showing, touch } from '../../src/property/index.ts';

const signs: Signs = { diesIn: /^SCOTCH_dgraphScatter$/ };

export default showing(signs, [
  touch(
    scatteredGraph,
    ({ from, others, distribution }) => from === 'scattered' && others === 'NULL' && distribution.ranks > 1,
  ),
]);
