import { inducedSubgraph, type Selection, selected } from '../../properties/induce/subgraph.ts';
import { type Signs, showing, touch } from '../../src/property/index.ts';

const signs: Signs = {
  diesIn: /^(orderPeri|SCOTCH_graphOrderComputeList)$/,
  strays: 'writes',
  breaks: ['within-bounds', 'usable'],
};

export default showing(signs, [
  touch(inducedSubgraph, (inputs) => ['ordered', 'partitioned'].includes(inputs.use) && outgrowsSubgraph(inputs)),
]);

/** Results are stored under the numbers that vertices had in the original graph, in arrays of the subgraph's size. */
function outgrowsSubgraph(selection: Selection): boolean {
  const vertices = selected(selection);
  return vertices.some((vertex) => vertex >= vertices.length);
}
