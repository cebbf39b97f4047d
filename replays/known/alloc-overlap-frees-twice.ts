import { overlapAllocations } from '../../properties/allocation/mapping.ts';
import { type Signs, showing, touch } from '../../src/property/index.ts';
import { mayCoarsen } from '../shared/allocation.ts';

const signs: Signs = { after: /out of memory/, diesIn: /^graphFree$/ };

export default showing(signs, [touch(overlapAllocations, mayCoarsen)]);
