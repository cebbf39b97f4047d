import { vertexCount } from '../../src/property/index.ts';
import { excuseRefusal } from '../shared/architectures.ts';

// Which coarse vertices grow too heavy to be matched depends on the random numbers.
export default excuseRefusal(
  'archBuild2',
  ({ graph }) => graph !== undefined && vertexCount(graph) > 2,
  /cannot coarsen graph/,
);
