import { damagedFiles } from '../../properties/files/damaged.ts';
import { brokenGraph } from '../../properties/graph/broken.ts';
import { excuse } from '../../src/property/index.ts';

export default [
  excuse(
    brokenGraph,
    ['rejected'],
    ({ flaw }, _, { facts }) => flaw === 'a negative vertex count' && facts.observed === 0,
  ),
  excuse(damagedFiles, ['refused'], ({ damage }) => damage === 'a negative vertex count'),
];
