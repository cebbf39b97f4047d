import { type Program, showing, total } from '../../src/property/index.ts';
import { among, callsOf, touchPrograms } from '../shared/bindings.ts';

/** METIS dissects a graph of more vertices than this. */
const LARGEST_LEAF = 120;

/** Measured on 500 graphs: in the 95 that fail, a vertex weighs at least 25 times as much as the lightest leaf. */
const LEAST_RATIO = 16;

export default showing(
  { loopsIn: /MlevelNestedDissection$/ },
  touchPrograms(ordersHeavyVertex, among('ordering/', 'sequence/', 'metis/ordering')),
);

function ordersHeavyVertex(program: Program): boolean {
  if (callsOf(program, 'graphOrder', 'graphOrderCompute', 'metis5NodeND').length === 0) return false;
  return callsOf(program, 'graphBuild', 'metis5NodeND').some(({ args: { vertexLoads } }) => {
    if (!Array.isArray(vertexLoads) || vertexLoads.length <= LARGEST_LEAF) return false;
    const ascending = vertexLoads.toSorted((one, other) => one - other);
    return ascending.at(-1)! > LEAST_RATIO * total(ascending.slice(0, LARGEST_LEAF));
  });
}
