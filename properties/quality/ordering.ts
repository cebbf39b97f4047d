import { defineWorkload, type Edge, type Graph, graphFromEdges, type Mesh } from '../../src/property/index.ts';
import { meshOrdering } from '../mesh/ordering.ts';
import { metisOrdering } from '../metis/ordering.ts';
import { bijectiveOrdering } from '../ordering/bijective.ts';
import { strategies, strategyNamed } from './choices.ts';
import { ofOrdering } from './yardsticks.ts';

/** What the default strategies allow. */
export const SEPARATOR_IMBALANCE = 0.2;
const MOST_CORNERS = 4;

export const orderingWorkloads = [
  defineWorkload({
    property: bijectiveOrdering,
    cases: { small: 60, medium: 2, large: 4 },
    choices: { strategy: strategies('QUALITY', 'SPEED') },
    needs: ['permutation'],
    inputs: (graph, { strategy }) => ({ graph, strategy: strategyNamed(strategy!, SEPARATOR_IMBALANCE) }),
    yardstick: ({ graph }) => ofOrdering(graph),
  }),
  defineWorkload({
    property: meshOrdering,
    cases: { small: 16, medium: 0, large: 0 },
    choices: {
      strategy: ['default', 'built'],
      family: ['2D grid', '3D grid', '3D unstructured mesh'],
      loads: ['none'],
    },
    needs: ['permutation'],
    inputs: (graph, { strategy }) => ({
      mesh: meshOn(graph),
      imbalance: strategy === 'default' ? ('default' as const) : (SEPARATOR_IMBALANCE as 0.2),
    }),
    yardstick: ({ mesh }) => ofOrdering(nodalGraph(mesh)),
  }),
  defineWorkload({
    property: metisOrdering,
    cases: { small: 6, medium: 0, large: 0 },
    choices: {},
    needs: ['permutation'],
    judgedBy: ['permutation', 'inverse'],
    inputs: (graph) => ({ graph, options: 'null' as const }),
    yardstick: ({ graph }) => ofOrdering(graph),
  }),
];

/** Each vertex makes an element with its earlier neighbours and those that they share. A 2D grid gives quadrangles. */
function meshOn({ base, neighbours }: Graph): Mesh {
  const earlier = neighbours.map((around, node) => around.filter((next) => next < node).slice(-MOST_CORNERS));
  const elements = earlier.map((corners, node) => {
    const beyond = corners.flatMap((corner) => earlier[corner]!);
    return [...new Set([node, ...corners, ...beyond.filter((one, at) => beyond.indexOf(one) < at)])];
  });
  return { base: base === 1 ? 1 : 0, nodeCount: neighbours.length, elements };
}

function nodalGraph({ base, nodeCount, elements }: Mesh): Graph {
  const edges: Edge[] = [];
  for (const nodes of elements) for (const from of nodes) for (const to of nodes) if (from < to) edges.push([from, to]);
  return { ...graphFromEdges(nodeCount, edges), base };
}
