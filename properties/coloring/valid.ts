import {
  anySizeGraphInput,
  buildGraph,
  call,
  defineProperty,
  edgesOf,
  type Graph,
  type PropertyDefinition,
  vertexCount,
} from '../../src/property/index.ts';
import { checkBetween, checkRange } from '../checks/arrays.ts';
import { checkEveryColorUsed, checkNeighboursDiffer } from '../checks/coloring.ts';

// Not promised: few colors. A bipartite graph may get more than two.
export const coloringContract: Pick<PropertyDefinition<{ graph: Graph }>, 'routine' | 'calls' | 'clauses'> = {
  routine: 'graphColor',
  calls: ({ graph }) => [...buildGraph(graph), call('graphColor', { flags: 0 })],
  clauses: {
    'color-range': {
      basis: 'documented',
      promise: 'Colors run from 0 to one below the number of colors.',
      check: (_, outputs) => checkRange('colors', outputs.array('colors'), 0, outputs.number('colorCount') - 1),
      assertion: () => ({ kind: 'range', of: 'colors', min: 0, below: 'colorCount' }),
    },
    'neighbours-differ': {
      basis: 'implied',
      promise: 'No edge joins two vertices of one color.',
      check: ({ graph }, outputs) => checkNeighboursDiffer(graph, outputs.array('colors')),
      assertion: ({ graph }) => ({ kind: 'differ', of: 'colors', across: edgesOf(graph) }),
    },
    'every-color-used': {
      basis: 'implied',
      promise: 'Every color that is counted is given to some vertex.',
      check: (_, outputs) => checkEveryColorUsed(outputs.array('colors'), outputs.number('colorCount')),
    },
    'color-count': {
      basis: 'implied',
      promise: 'There are no more colors than vertices.',
      check: ({ graph }, outputs) => checkBetween('colorCount', outputs.number('colorCount'), 0, vertexCount(graph)),
    },
  },
};

export const validColoring = defineProperty({
  ...coloringContract,
  id: 'coloring/valid',
  summary: 'Neighbours get different colors, numbered from 0 without a hole.',
  runs: 10_000,
  largeRuns: 1,
  mediumRuns: 6,
  threaded: true,
  inputs: { graph: anySizeGraphInput({ anyBase: true, keptSmall: 85, outsizedOneIn: 500 }) },
});
