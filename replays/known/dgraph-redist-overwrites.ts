import { sharesIn } from '../../properties/distributed/ranks.ts';
import { destinations, type Moving, redistribution } from '../../properties/distributed/subgraphs.ts';
import { excuse, total } from '../../src/property/index.ts';

export default [excuse(redistribution, ['valid-graph', 'labels', 'same-graph'], overwritesUnreadArcs)];

/**
 * A rank writes its new arcs over what it sent, with one largest degree to spare, and then over what it received.
 * That is only safe while it reads the vertices in the order in which they came.
 */
function overwritesUnreadArcs(inputs: Moving): boolean {
  const { neighbours, vertexLoads, edgeLoads } = inputs.graph;
  const degrees = neighbours.map((around) => around.length);
  const targets = destinations(inputs);
  const spare = degrees.reduce((most, degree) => Math.max(most, degree), 0);
  return (
    inputs.order !== 'ascending' &&
    sharesIn(inputs).some(({ rank, from, to }) => {
      const sent = (vertexLoads ? 4 : 3) * (to - from) + (edgeLoads ? 2 : 1) * total(degrees.slice(from, to));
      return total(degrees.filter((_, vertex) => targets[vertex] === rank)) > spare + sent;
    })
  );
}
