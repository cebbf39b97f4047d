import { builders } from '../../properties/strategy/builders.ts';
import { type Signs, showing, touch } from '../../src/property/index.ts';

const signs: Signs = { diesIn: /^stratSave$/ };

export default showing(signs, [touch(builders, ({ builder }) => builder === 'none')]);
