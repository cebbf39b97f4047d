import { clustering } from '../../properties/mapping/clusters.ts';
import { avoid, hasFlag } from '../../src/property/index.ts';

export default [avoid(clustering, ({ builder, strategy }) => builder === 'mapping' && hasFlag(strategy, 'BALANCE'))];
