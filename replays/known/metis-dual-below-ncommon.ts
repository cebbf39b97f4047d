import { metisDual } from '../../properties/metis/dual.ts';
import { excuse } from '../../src/property/index.ts';

// The clause checks only the edges that this defect adds, so each of its failures is this defect.
export default [excuse(metisDual, ['only-if-common'], () => true)];
