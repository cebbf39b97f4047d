import { orderingAllocations } from '../../properties/allocation/ordering.ts';
import { type Signs, showing, touch } from '../../src/property/index.ts';

const signs: Signs = { after: /^hgraphOrderCp: out of memory \(2\)/, diesIn: /^(graphFree|hgraphOrderCp)$/ };

export default showing(signs, [touch(orderingAllocations, () => true)]);
