import { avoidInOverlap } from '../shared/strategy-partition.ts';

export default [avoidInOverlap(({ nodes }) => nodes('overlap best').length > 0)];
