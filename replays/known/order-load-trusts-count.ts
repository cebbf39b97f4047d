import { damagedFiles } from '../../properties/files/damaged.ts';
import { type Signs, showing, touch } from '../../src/property/index.ts';

const signs: Signs = { diesIn: /^(orderLoad|intLoad)$/, strays: 'writes', breaks: ['within-bounds'] };

// With labels, every file is refused before its count is used.
export default showing(signs, [
  touch(damagedFiles, ({ graph, damage }) => damage === 'ranks of a larger graph' && !graph.labels),
]);
