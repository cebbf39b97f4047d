import { type Signs, showing, touch } from '../../src/property/index.ts';
import { mappings, refinerMayParse } from '../shared/allocation.ts';

const signs: Signs = { after: /^stratParserParse: /, diesIn: /^kgraphMapSt$/ };

export default showing(
  signs,
  mappings.map((property) => touch(property, refinerMayParse)),
);
