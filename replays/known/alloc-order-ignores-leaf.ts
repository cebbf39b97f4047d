import { orderingAllocations } from '../../properties/allocation/ordering.ts';
import { type Signs, showing, touch } from '../../src/property/index.ts';
import { excuseSuccessAfter } from '../shared/allocation.ts';

const after = /^(hgraphOrderH[dfx]|hallOrderHxBuild): out of memory/;

const signs: Signs = { after, diesIn: /^(orderPeri|hgraphOrderCp\w*)$/ };

export default showing(signs, [touch(orderingAllocations, () => true), excuseSuccessAfter(after, orderingAllocations)]);
