import { archBuild0Allocations } from '../../properties/allocation/architecture.ts';
import { type Signs, showing, touch } from '../../src/property/index.ts';

const signs: Signs = { after: /^archDecoArchBuild2: out of memory/, diesIn: /^archDecoDom\w+$/ };

export default showing(signs, [touch(archBuild0Allocations, () => true)]);
