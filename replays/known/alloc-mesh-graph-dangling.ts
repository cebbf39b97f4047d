import { dualGraphAllocations, nodalGraphAllocations } from '../../properties/allocation/graphs.ts';
import { type Signs, showing, touch } from '../../src/property/index.ts';

const signs: Signs = { after: /^meshGraph\w*: out of memory \(1\)/, diesIn: /^graphFree$/ };

export default showing(signs, [touch(nodalGraphAllocations, () => true), touch(dualGraphAllocations, () => true)]);
