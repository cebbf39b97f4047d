import { clusterChoice } from '../../properties/mapping/clusters.ts';
import { type Signs, showing, touch } from '../../src/property/index.ts';

const signs: Signs = { diesIn: /^kgraphStore\w+$/, strays: 'writes' };

export default showing(signs, [touch(clusterChoice, ({ first }) => first === 'many')]);
