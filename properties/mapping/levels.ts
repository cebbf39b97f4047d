import {
  buildGraph,
  call,
  choiceInput,
  defineProperty,
  graphInput,
  numberInput,
  vertexCount,
} from '../../src/property/index.ts';
import { checkRange } from '../checks/arrays.ts';
import { treeClauses } from './clusters.ts';

/** Halving a graph without loads leaves no side empty while each cluster has so many vertices. */
const SURELY_HALVED = 8;

// The manual gives `levl` for orderings only. Scotch takes it for bipartitions too, and has mended it there.
export const mappingLevels = defineProperty({
  id: 'mapping/levels',
  summary: 'A condition on the level stops the halving there, also in a choice between two depths.',
  routine: 'graphMap',
  runs: 200,
  inputs: {
    graph: graphInput({ anyBase: true }),
    target: choiceInput(['archVcmplt', 'archVhcub'], (target) => target),
    levels: numberInput(1, 5),
    rival: choiceInput([null, 1, 2, 3, 5], () => 'a choice of two'),
  },
  shown: { levels: null, rival: null, strategy: 'stratGraphMap.source' },
  calls: ({ graph, target, ...inputs }) => [
    ...buildGraph(graph),
    call('archInit'),
    call(target),
    call('stratInit'),
    call('stratGraphMap', {
      source: depthsOf(inputs)
        .map((depth) => `r{sep=/(levl<${depth})?h;}`)
        .join('|'),
    }),
    call('graphMap'),
  ],
  clauses: {
    ...treeClauses,
    'stops-at-level': {
      basis: 'implied',
      promise: 'The whole graph is at level 0 and each half one deeper, so no cluster lies below the level given.',
      check: (inputs, outputs) =>
        checkRange('parts', outputs.array('parts'), 1, 2 ** (Math.max(...depthsOf(inputs)) + 1) - 1),
    },
    'reaches-level': {
      basis: 'implied',
      promise: 'A graph that is easy to halve is halved down to the level given.',
      check({ graph, ...inputs }, outputs) {
        const first = 2 ** Math.min(...depthsOf(inputs));
        if (graph.vertexLoads || vertexCount(graph) < (SURELY_HALVED * first) / 2) return undefined;
        return checkRange('parts', outputs.array('parts'), first, 2 ** 63);
      },
    },
  },
});

function depthsOf({ levels, rival }: { levels: number; rival: number | null }): number[] {
  return rival === null ? [levels] : [levels, rival];
}
