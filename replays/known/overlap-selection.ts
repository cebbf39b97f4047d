import { type Signs, showing } from '../../src/property/index.ts';
import { touchInOverlap } from '../shared/strategy-partition.ts';

const signs: Signs = { diesIn: /^wgraph(Store\w+|PartSt)$/, strays: 'writes' };

export default showing(signs, [touchInOverlap(({ nodes }) => nodes('overlap best').length > 0)]);
