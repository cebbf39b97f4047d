import { damagedFiles } from '../../properties/files/damaged.ts';
import { avoid } from '../../src/property/index.ts';

export default [
  avoid(damagedFiles, ({ reader, damage }) => reader === 'graphGeomLoadHabo' && damage === 'a word for a number'),
];
