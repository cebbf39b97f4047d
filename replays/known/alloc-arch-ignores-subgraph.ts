import { archBuild0Allocations } from '../../properties/allocation/architecture.ts';
import { type Signs, showing, touch } from '../../src/property/index.ts';
import { ANYWHERE, excuseSuccessAfter } from '../shared/allocation.ts';
import { excuseFailedCall } from '../shared/failed-calls.ts';

const after = /^graphInduce2: out of memory/;

const signs: Signs = { after, diesIn: ANYWHERE };

export default showing(signs, [
  touch(archBuild0Allocations, () => true),
  excuseSuccessAfter(after, archBuild0Allocations),
  // The vertices of the lost subgraph get no terminals.
  excuseFailedCall(archBuild0Allocations, 'archDomTerm', after, () => true),
]);
