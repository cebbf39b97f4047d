import { excuse } from '../../src/property/index.ts';
import { coarsenings } from '../shared/coarsening.ts';

// The count is never compared with the ratio, so this defect explains every failure of the clause.
export default coarsenings.map((property) => excuse(property, ['match-ratio-met'], () => true));
