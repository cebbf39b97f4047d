import { cornerOrdering } from '../../properties/ordering/corners.ts';
import { type Signs, showing, total, touch } from '../../src/property/index.ts';
import { usesMinimumFill } from '../shared/ordering.ts';

/** At two cells for each unit of load, a heavier graph may not fit in a worker. */
const MOST_LOAD_IN_MEMORY = 2 ** 24;

const signs: Signs = {
  diesIn: /^(orderPeri|hgraphOrder(Cp|CpTree|Hf)|hallOrderH\w+|orderExit2?)$/,
  loopsIn: /^hgraphOrderHf$/,
  strays: 'writes',
  breaks: ['succeeds'],
};

export default showing(signs, [
  touch(cornerOrdering, (inputs) => usesMinimumFill(inputs) && total(inputs.graph.vertexLoads) > MOST_LOAD_IN_MEMORY),
]);
