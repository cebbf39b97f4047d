import { archBuild2Allocations } from '../../properties/allocation/architecture.ts';
import { type Signs, showing, touch } from '../../src/property/index.ts';

const signs: Signs = { after: /^graphClone: /, diesIn: /^graphFree$/ };

export default showing(signs, [touch(archBuild2Allocations, () => true)]);
