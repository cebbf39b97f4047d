import { cornerOrdering } from '../../properties/ordering/corners.ts';
import { avoid, total } from '../../src/property/index.ts';
import { usesMinimumFill } from '../shared/ordering.ts';

/** At two cells for each unit of load, a heavier graph may not fit in a worker. */
const MOST_LOAD_IN_MEMORY = 2 ** 24;

export default [
  avoid(cornerOrdering, (inputs) => usesMinimumFill(inputs) && total(inputs.graph.vertexLoads) > MOST_LOAD_IN_MEMORY),
];
