import { damagedFiles } from '../../properties/files/damaged.ts';
import { type Signs, showing, touch } from '../../src/property/index.ts';

const signs: Signs = { diesIn: /^graphGeomLoadHabo$/, strays: 'writes', breaks: ['refused'] };

export default showing(signs, [
  touch(damagedFiles, ({ reader, damage }) => reader === 'graphGeomLoadHabo' && damage === 'a word for a number'),
]);
