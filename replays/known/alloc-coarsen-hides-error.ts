import { coarseningAllocations } from '../../properties/allocation/graphs.ts';
import { type Signs, showing, touch } from '../../src/property/index.ts';
import { ANYWHERE, excuseSuccessAfter, mayCoarsen, withStrategy } from '../shared/allocation.ts';

const after = /^(graphMatch|graphCoarsen3): out of memory/;

const signs: Signs = { after, diesIn: ANYWHERE, loopsIn: ANYWHERE };

export default showing(signs, [
  touch(coarseningAllocations, () => true),
  ...withStrategy.map((property) => touch(property, mayCoarsen)),
  ...[coarseningAllocations, ...withStrategy].map((property) => excuseSuccessAfter(after, property)),
]);
