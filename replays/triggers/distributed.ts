import { imbalanceOf } from '../../properties/checks/balance.ts';
import { type Coarsening, copiesOf, distributedCoarsening, foldedRoom, foldingOf } from '../../properties/distributed/coarsening.ts';
import { checkTree, distributedOrdering, distributedTree, type Ordering, treeIn } from '../../properties/distributed/ordering.ts';
import { ofRank, ranksIn, sharesIn } from '../../properties/distributed/ranks.ts';
import { repeatableResults } from '../../properties/distributed/repeatable.ts';
import { scatteredGraph } from '../../properties/distributed/structure.ts';
import { destinations, type Moving, redistribution } from '../../properties/distributed/subgraphs.ts';
import { type Outputs, avoid, excuse, type Graph, hasFlag, type Strategy, type Trigger, type Triggers, total, vertexCount } from '../../src/property/index.ts';

/** Where no vertex, with its neighbours, holds more than this share of the load, a separator is found. */
const SURELY_SEPARATED = 1 / 4;
/** Below this share, and unless the imbalance is loose, each side of it has several vertices. */
const SURELY_SEVERAL = 1 / 8;
const LOOSE_IMBALANCE = 0.5;

export const distributedTriggers: Triggers = {
  'dgraph-tree-ignores-base': [
    excuse(
      distributedTree,
      ['based-parents'],
      ({ graph }, outputs) => graph.base === 1 && checkTree(treeIn(outputs), vertexCount(graph), 0) === undefined,
    ),
  ],
  'dgraph-scatter-null': [
    avoid(
      scatteredGraph,
      ({ from, others, distribution }) => from === 'scattered' && others === 'NULL' && distribution.ranks > 1,
    ),
  ],
  'dgraph-order-gapped': [
    avoid(distributedOrdering, mayGatherGaps),
    avoid(distributedTree, ({ graph, distribution }) => graph.gaps !== undefined && distribution.ranks === 1),
    avoidRepeatedOrdering(mayGatherGaps),
  ],
  'dgraph-order-empty-rank': [
    avoid(distributedOrdering, mayFoldOntoEmptyRank),
    avoid(distributedTree, mayFoldOntoEmptyRank),
    avoidRepeatedOrdering(mayFoldOntoEmptyRank),
  ],
  'dgraph-fold-status': [excuse(distributedCoarsening, ['status-agrees'], onlyIdleRanksSayTwo)],
  'dgraph-fold-overruns': [excuse(distributedCoarsening, ['folded-room'], overloadsOneOfThree)],
  // Whether a matching meets a ratio below 1 cannot be foreseen.
  'dgraph-fold-declined': [avoid(distributedCoarsening, (inputs) => foldingOf(inputs) !== 'none' && inputs.ratio < 1)],
  'dgraph-redist-overwrites': [excuse(redistribution, ['valid-graph', 'labels', 'same-graph'], overwritesUnreadArcs)],
};

function avoidRepeatedOrdering(applies: (inputs: Ordering) => boolean): Trigger {
  return avoid(
    repeatableResults,
    (inputs) => inputs.routine === 'dgraphOrderCompute' && applies({ ...inputs, strategy: { kind: 'default' } }),
  );
}

/** The caller's own arrays are only gathered if the graph is not dissected at all. */
function mayGatherGaps({ graph, distribution, strategy }: Ordering): boolean {
  if (!graph.gaps) return false;
  return distribution.ranks === 1 || mostLevels(strategy) === 0 || hasNeighbourhoodAbove(graph, SURELY_SEPARATED);
}

/**
 * Each side of a separator is folded onto half of the ranks. Two ranks share it evenly, but of three or more any may
 * be left empty, by where its vertices happen to lie.
 */
function mayFoldOntoEmptyRank({ graph, distribution: { ranks }, strategy }: Ordering): boolean {
  if (ranks < 3 || vertexCount(graph) < 2 || mostLevels(strategy) < 2) return false;
  return ranks > 4 || imbalanceOf(strategy) > LOOSE_IMBALANCE || hasNeighbourhoodAbove(graph, SURELY_SEVERAL);
}

function mostLevels(strategy: Strategy): number {
  return strategy.kind === 'built' && hasFlag(strategy, 'LEVELMAX') ? (strategy.levels ?? 0) : Number.POSITIVE_INFINITY;
}

function hasNeighbourhoodAbove({ neighbours, vertexLoads }: Graph, share: number): boolean {
  const loadOf = (vertices: readonly number[]) => total(vertices.map((vertex) => vertexLoads?.[vertex] ?? 1));
  const limit = share * loadOf([...neighbours.keys()]);
  return neighbours.some((around, vertex) => loadOf([vertex, ...around]) > limit);
}

/** A rank that stays in the fold hands its whole surplus to one other, though there may be several. */
function overloadsOneOfThree(inputs: Coarsening): boolean {
  const crowded = copiesOf(inputs).filter((ranks) => ranks.length >= 3);
  return sharesIn(inputs).some(({ rank, from, to }) => crowded.flat().includes(rank) && to - from > foldedRoom(inputs));
}

function onlyIdleRanksSayTwo(inputs: Coarsening, outputs: Outputs): boolean {
  const holders = copiesOf(inputs).flat();
  return ranksIn(inputs).every((rank) => ofRank(outputs, rank).number('status') === (holders.includes(rank) ? 0 : 2));
}

/**
 * A rank writes its new arcs over what it sent, with one largest degree to spare, and then over what it received.
 * That is only safe while it reads the vertices in the order in which they came.
 */
function overwritesUnreadArcs(inputs: Moving): boolean {
  const { neighbours, vertexLoads, edgeLoads } = inputs.graph;
  const [degrees, targets] = [neighbours.map((around) => around.length), destinations(inputs)];
  const spare = degrees.reduce((most, degree) => Math.max(most, degree), 0);
  return (
    inputs.order !== 'ascending' &&
    sharesIn(inputs).some(({ rank, from, to }) => {
      const sent = (vertexLoads ? 4 : 3) * (to - from) + (edgeLoads ? 2 : 1) * total(degrees.slice(from, to));
      return total(degrees.filter((_, vertex) => targets[vertex] === rank)) > spare + sent;
    })
  );
}
