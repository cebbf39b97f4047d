import { defineWorkload, type Edge, type Graph, graphFromEdges, type Mesh } from '../../src/property/index.ts';
import { meshOrdering } from '../mesh/ordering.ts';
import { metisOrdering } from '../metis/ordering.ts';
import { bijectiveOrdering } from '../ordering/bijective.ts';
import { strategies, strategyNamed } from './choices.ts';
import { orderingMeasures } from './measures.ts';

/** What the default strategies allow. */
export const SEPARATOR_IMBALANCE = 0.2;
const LARGEST_ELEMENT = 8;

export const orderingWorkloads = [
  defineWorkload({
    property: bijectiveOrdering,
    cases: { small: 60, medium: 2, large: 4 },
    choices: { strategy: strategies('QUALITY', 'SPEED') },
    needs: ['permutation'],
    inputs: (graph, { strategy }) => ({ graph, strategy: strategyNamed(strategy!, SEPARATOR_IMBALANCE) }),
    measure: ({ graph }, outputs) => orderingMeasures(graph, outputs.array('permutation')),
  }),
  defineWorkload({
    property: meshOrdering,
    cases: { small: 18, medium: 0, large: 0 },
    choices: { strategy: ['default', 'built'] },
    needs: ['permutation'],
    inputs: (graph, { strategy }) => ({
      mesh: meshOn(graph),
      imbalance: strategy === 'default' ? ('default' as const) : (SEPARATOR_IMBALANCE as 0.2),
    }),
    measure: ({ mesh }, outputs) => orderingMeasures(nodalGraph(mesh), outputs.array('permutation')),
  }),
  defineWorkload({
    property: metisOrdering,
    cases: { small: 6, medium: 0, large: 0 },
    choices: {},
    needs: ['permutation'],
    inputs: (graph) => ({ graph, options: 'null' as const }),
    measure: ({ graph }, outputs) => orderingMeasures(graph, outputs.array('permutation')),
  }),
];

/** Each vertex makes an element with its earlier neighbours: triangles in a 2D grid, and tetrahedra in a 3D one. */
function meshOn({ base, neighbours }: Graph): Mesh {
  const elements = neighbours.map((around, node) => [
    ...around.filter((next) => next < node).slice(1 - LARGEST_ELEMENT),
    node,
  ]);
  return { base: base === 1 ? 1 : 0, nodeCount: neighbours.length, elements };
}

function nodalGraph({ base, nodeCount, elements }: Mesh): Graph {
  const edges: Edge[] = [];
  for (const nodes of elements) for (const from of nodes) for (const to of nodes) if (from < to) edges.push([from, to]);
  return { ...graphFromEdges(nodeCount, edges), base };
}
