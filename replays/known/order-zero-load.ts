import { cornerOrdering } from '../../properties/ordering/corners.ts';
import { type Signs, showing, touch } from '../../src/property/index.ts';
import { usesMinimumFill } from '../shared/ordering.ts';

const signs: Signs = {
  diesIn: /^(orderPeri|hgraphOrderCp(Tree)?|hallOrderH\w+)$/,
  loopsIn: /^hallOrderH\w+$/,
  strays: 'writes',
};

export default showing(signs, [
  touch(cornerOrdering, (inputs) => usesMinimumFill(inputs) && inputs.graph.vertexLoads?.includes(0) === true),
]);
