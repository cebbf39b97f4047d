import { checkEqual } from '../../properties/checks/arrays.ts';
import { ofRank, ranksIn, sharesIn } from '../../properties/distributed/ranks.ts';
import { destinations, type Moving, redistribution } from '../../properties/distributed/subgraphs.ts';
import { excuse, total } from '../../src/property/index.ts';

// What an overwritten rank reads cannot be foreseen. Every other rank must have its labels right.
export default [
  excuse(redistribution, ['valid-graph', 'labels', 'same-graph'], (inputs, outputs) => {
    const overwritten = overwrittenRanks(inputs);
    const hasItsLabels = (rank: number) =>
      !checkEqual('labels', ofRank(outputs, rank).arrayOrNull('moved.labels') ?? [], labelsOf(inputs, rank));
    return overwritten.length > 0 && ranksIn(inputs).every((rank) => overwritten.includes(rank) || hasItsLabels(rank));
  }),
];

/**
 * A rank writes its new arcs over what it sent, with one largest degree to spare, and then over what it received.
 * That is only safe while it reads the vertices in the order in which they came.
 */
function overwrittenRanks(inputs: Moving): number[] {
  if (inputs.order === 'ascending') return [];
  const { neighbours, vertexLoads, edgeLoads } = inputs.graph;
  const degrees = neighbours.map((around) => around.length);
  const targets = destinations(inputs);
  const spare = degrees.reduce((most, degree) => Math.max(most, degree), 0);
  return sharesIn(inputs).flatMap(({ rank, from, to }) => {
    const sent = (vertexLoads ? 4 : 3) * (to - from) + (edgeLoads ? 2 : 1) * total(degrees.slice(from, to));
    return total(degrees.filter((_, vertex) => targets[vertex] === rank)) > spare + sent ? [rank] : [];
  });
}

function labelsOf(inputs: Moving, rank: number): number[] {
  return destinations(inputs)
    .flatMap((to, vertex) => (to === rank ? [vertex + inputs.graph.base] : []))
    .reverse();
}
