import { expect, test } from 'vitest';
import { childOf } from '../../src/inputs/arbitrary.ts';
import { graphInput } from '../../src/inputs/graph/input.ts';
import { graphFromEdges } from '../../src/model/graph/graph.ts';

const edges = Array.from({ length: 29 }, (_, vertex) => [vertex, vertex + 1] as const);
const PATH = { ...graphFromEdges(30, edges), vertexLoads: Array.from({ length: 30 }, (_, vertex) => 100 + vertex) };

const childrenOf = (aim) =>
  Array.from({ length: 1000 }, (_, seed) => childOf(graphInput(), PATH, { maxVertices: 400 }, seed, aim));

test.for([
  ['a load', [117, 9001], (graph) => graph.vertexLoads?.[17] === 9001],
  ['the count of vertices', [53, 30], (graph) => graph.neighbours.length === 53],
])('an aim brings %s to the number that it was compared with', ([, aim, isThere]) => {
  const arrivals = (given) => childrenOf(given).filter(isThere).length;
  expect(arrivals(aim)).toBeGreaterThan(5 * (arrivals(undefined) + 1));
});
