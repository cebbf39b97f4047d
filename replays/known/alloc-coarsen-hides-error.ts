import { archBuild2Allocations } from '../../properties/allocation/architecture.ts';
import { coarseningAllocations } from '../../properties/allocation/graphs.ts';
import { type Signs, showing, touch } from '../../src/property/index.ts';
import { ANYWHERE, excuseSuccessAfter, mayCoarsen, withStrategy } from '../shared/allocation.ts';

const after = /^(graphMatch|graphCoarsen3): out of memory/;

const signs: Signs = { after, diesIn: ANYWHERE, loopsIn: ANYWHERE };

export default showing(signs, [
  touch(coarseningAllocations, () => true),
  touch(archBuild2Allocations, () => true),
  ...withStrategy.map((property) => touch(property, mayCoarsen)),
  ...[coarseningAllocations, archBuild2Allocations, ...withStrategy].map((property) =>
    excuseSuccessAfter(after, property),
  ),
]);
