import { cornerOrdering } from '../../properties/ordering/corners.ts';
import { avoid } from '../../src/property/index.ts';
import { usesMinimumFill } from '../shared/ordering.ts';

export default [
  avoid(cornerOrdering, (inputs) => usesMinimumFill(inputs) && inputs.graph.vertexLoads?.includes(0) === true),
];
