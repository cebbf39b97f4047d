import { damagedFiles } from '../../properties/files/damaged.ts';
import { edgeCount, type Signs, showing, touch } from '../../src/property/index.ts';

const signs: Signs = { diesIn: /^graphFree$/, strays: 'writes' };

export default showing(signs, [
  touch(
    damagedFiles,
    ({ graph, damage }) =>
      damage === 'a negative arc count' || (damage === 'an arc count too low' && edgeCount(graph) === 0),
  ),
]);
