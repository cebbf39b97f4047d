import { boundGraph } from '../../properties/context/bound-graph.ts';
import { type Signs, showing, touch } from '../../src/property/index.ts';

const signs: Signs = { diesIn: /^graphInduce(Part|\d)$/, strays: 'writes' };

export default showing(signs, [touch(boundGraph, ({ task }) => task === 'graphInducePart')]);
