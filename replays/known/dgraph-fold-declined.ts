import { distributedCoarsening } from '../../properties/distributed/coarsening.ts';
import { type Signs, showing, touch } from '../../src/property/index.ts';

const signs: Signs = { diesIn: /^SCOTCH_dgraphCoarsen$/ };

// Whether a matching meets a ratio below 1 cannot be foreseen.
export default showing(signs, [touch(distributedCoarsening, ({ folding, ratio }) => folding !== 'none' && ratio < 1)]);
