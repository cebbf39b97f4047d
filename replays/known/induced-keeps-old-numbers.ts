import { inducedSubgraph, type Selection, selected } from '../../properties/induce/subgraph.ts';
import { avoid } from '../../src/property/index.ts';

export default [
  avoid(inducedSubgraph, (inputs) => ['ordered', 'partitioned'].includes(inputs.use) && outgrowsSubgraph(inputs)),
];

/** Results are stored under the numbers that vertices had in the original graph, in arrays of the subgraph's size. */
function outgrowsSubgraph(selection: Selection): boolean {
  const vertices = selected(selection);
  return vertices.some((vertex) => vertex >= vertices.length);
}
