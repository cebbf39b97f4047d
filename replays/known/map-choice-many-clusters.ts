import { clusterChoice } from '../../properties/mapping/clusters.ts';
import { avoid } from '../../src/property/index.ts';

export default [avoid(clusterChoice, ({ first }) => first === 'many')];
