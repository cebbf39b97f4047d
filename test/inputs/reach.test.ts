import { expect, test } from 'vitest';
import { bijectiveOrdering } from '../../properties/ordering/bijective.ts';
import { completePartition } from '../../properties/partition/complete.ts';
import { DEFAULT_MAX_VERTICES } from '../../src/inputs/input.ts';
import { componentsOf, edgeCount, hasShuffledNeighbours, vertexCount } from '../../src/model/graph/graph.ts';
import { hasFlag, STRATEGY_FLAGS } from '../../src/model/strategy.ts';
import { caseSeeds, drawCase } from '../../src/property/cases.ts';

const CASES = 3000;

function sample(property, maxVertices = DEFAULT_MAX_VERTICES) {
  const seedOf = caseSeeds(property, 1);
  return Array.from({ length: CASES }, (_, index) => drawCase(property, { caseSeed: seedOf(index), maxVertices }));
}

const partitions = sample(completePartition);
const orderings = sample(bijectiveOrdering);
const share = (cases, belongs) => cases.filter(belongs).length / CASES;

// Classes are recognised from the graph itself, and only at sizes where they do not coincide.
const degrees = (graph) => graph.neighbours.map((around) => around.length);
const isConnected = (graph) => vertexCount(graph) >= 6 && componentsOf(graph).length === 1;
const isTree = (graph) => isConnected(graph) && edgeCount(graph) === vertexCount(graph) - 1;
const density = (graph) => (2 * edgeCount(graph)) / (vertexCount(graph) * (vertexCount(graph) - 1));
const closedNeighbourhoods = (graph) =>
  new Set(graph.neighbours.map((around, vertex) => [vertex, ...around].sort().join()));
const isSkewed = (loads) => loads?.length > 3 && Math.max(...loads) > loads.reduce((sum, load) => sum + load) / 2;

const GRAPH_CLASSES = {
  'sparse random': (g) => vertexCount(g) > 15 && density(g) < 0.2 && new Set(degrees(g)).size > 5,
  'dense random': (g) => vertexCount(g) > 8 && density(g) > 0.5 && density(g) < 1,
  path: (g) => isTree(g) && Math.max(...degrees(g)) === 2,
  cycle: (g) => isConnected(g) && degrees(g).every((degree) => degree === 2),
  star: (g) => isTree(g) && Math.max(...degrees(g)) === vertexCount(g) - 1,
  clique: (g) => isConnected(g) && density(g) === 1,
  'other tree': (g) => isTree(g) && degrees(g).filter((degree) => degree > 2).length > 1,
  grid: (g) =>
    isConnected(g) && Math.max(...degrees(g)) === 4 && degrees(g).filter((d) => d === 4).length > vertexCount(g) / 4,
  twins: (g) => isConnected(g) && density(g) < 0.9 && closedNeighbourhoods(g).size <= 0.6 * vertexCount(g),
  'disjoint union': (g) => componentsOf(g).filter((component) => component.length > 2).length > 1,
  'isolated vertices': (g) => edgeCount(g) > 0 && degrees(g).includes(0),
  'one vertex': (g) => vertexCount(g) === 1,
  'base 0': (g) => g.base === 0,
  'base 1': (g) => g.base === 1,
  compact: (g) => !g.gaps,
  gapped: (g) => g.gaps?.some((gap) => gap > 0),
  backwards: (g) => g.backwards,
  'shuffled neighbours': hasShuffledNeighbours,
  'no loads': (g) => !g.vertexLoads && !g.edgeLoads,
  'unit vertex loads': (g) => g.vertexLoads?.length > 3 && g.vertexLoads.every((load) => load === 1),
  'unit edge loads': (g) => edgeCount(g) > 3 && g.edgeLoads?.flat().every((load) => load === 1),
  'skewed vertex loads': (g) => isSkewed(g.vertexLoads),
  'skewed edge loads': (g) =>
    isSkewed(g.edgeLoads?.flatMap((loads, from) => loads.filter((_, at) => from < g.neighbours[from][at]))),
  'a multiple of 64 vertices': (g) => vertexCount(g) % 64 === 0,
  'a load beyond 16 bits': (g) => g.vertexLoads?.some((load) => load > 0xffff),
  'a hub over other edges': (g) => vertexCount(g) > 48 && degrees(g).includes(vertexCount(g) - 1) && !isTree(g),
  'past 250 vertices': (g) => vertexCount(g) > 250,
};

test.for(Object.entries(GRAPH_CLASSES))('graphs reach: %s', ([, belongs]) => {
  expect(share(partitions, ({ graph }) => belongs(graph))).toBeGreaterThan(0.005);
});

test('most graphs are small', () => {
  expect(share(partitions, ({ graph }) => vertexCount(graph) <= 24)).toBeGreaterThan(0.75);
});

test('part counts run from 1 to above the vertex count', () => {
  expect(share(partitions, ({ partCount }) => partCount === 1)).toBeGreaterThan(0.02);
  expect(share(partitions, ({ partCount, graph }) => partCount === vertexCount(graph))).toBeGreaterThan(0.02);
  expect(
    share(partitions, ({ partCount, graph }) => vertexCount(graph) > 24 && partCount > vertexCount(graph)),
  ).toBeGreaterThan(0.001);
});

test.for(Object.keys(STRATEGY_FLAGS))('strategies reach the flag %s', (flag) => {
  expect(share([...partitions, ...orderings], ({ strategy }) => hasFlag(strategy, flag))).toBeGreaterThan(0.1);
});

test("the default strategy is reached, and Scotch's seed varies", () => {
  expect(share(orderings, ({ strategy }) => strategy.kind === 'default')).toBeGreaterThan(0.05);
  expect(new Set(orderings.map(({ seed }) => seed >> 1)).size).toBeGreaterThan(0.99 * CASES);
});

test('a few graphs exceed the default limit, and none exceeds another', () => {
  expect(share(partitions, ({ graph }) => vertexCount(graph) > 1024)).toBeGreaterThan(0.001);
  const sizes = sample(completePartition, 300).map(({ graph }) => vertexCount(graph));
  expect(Math.max(...sizes)).toBeLessThanOrEqual(300);
});
