import { distributedCoarsening } from '../../properties/distributed/coarsening.ts';
import { avoid } from '../../src/property/index.ts';

// Whether a matching meets a ratio below 1 cannot be foreseen.
export default [avoid(distributedCoarsening, ({ folding, ratio }) => folding !== 'none' && ratio < 1)];
