import { archBuild0Allocations } from '../../properties/allocation/architecture.ts';
import { type Signs, showing, touch } from '../../src/property/index.ts';

const signs: Signs = { after: /^stratParserParse: /, diesIn: /^SCOTCH_archBuild0$/ };

export default showing(signs, [touch(archBuild0Allocations, () => true)]);
