import { damagedFiles } from '../../properties/files/damaged.ts';
import { avoid, edgeCount } from '../../src/property/index.ts';

export default [
  avoid(
    damagedFiles,
    ({ graph, damage }) =>
      damage === 'a negative arc count' || (damage === 'an arc count too low' && edgeCount(graph) === 0),
  ),
];
