import { loadAllocations } from '../../properties/allocation/graphs.ts';
import { type Signs, showing, touch } from '../../src/property/index.ts';

const signs: Signs = { after: /^graphLoad: out of memory$/, diesIn: /^graphFree$/ };

export default showing(signs, [touch(loadAllocations, () => true)]);
