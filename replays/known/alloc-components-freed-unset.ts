import { orderingAllocations } from '../../properties/allocation/ordering.ts';
import { hasFlag, type Signs, showing, touch } from '../../src/property/index.ts';

const signs: Signs = { after: /out of memory/, diesIn: /^orderExit2?$/ };

export default showing(signs, [touch(orderingAllocations, ({ strategy }) => hasFlag(strategy, 'DISCONNECTED'))]);
