import {
  anySizeGraphInput,
  buildGraph,
  type Call,
  type Clause,
  call,
  choiceInput,
  defineProperty,
  type Graph,
  graphInput,
} from '../../src/property/index.ts';
import { checkEqual, checkPermutation } from '../checks/arrays.ts';
import { checkInverse } from '../checks/ordering.ts';
import { compact, graphArguments, type MetisOptions, optionArray, VERSION_3_OPTIONS, widthFor } from './calls.ts';

// METIS calls `perm` what Scotch calls the inverse permutation. The outputs have Scotch's names.
const clauses: Record<string, Clause<{ readonly graph: Graph }>> = {
  permutation: {
    basis: 'documented',
    promise: 'iperm gives each vertex a rank of its own.',
    check: ({ graph }, outputs) => checkPermutation('permutation', outputs.array('permutation'), graph.base),
  },
  inverse: {
    basis: 'documented',
    promise: 'perm undoes iperm.',
    check: ({ graph }, outputs) => checkInverse(outputs.array('permutation'), outputs.array('inverse'), graph.base),
  },
  'as-native': {
    basis: 'documented',
    promise: 'iperm is the direct permutation that the default strategy gives.',
    check: (_, outputs) => checkEqual('permutation', outputs.array('permutation'), outputs.array('native.permutation')),
  },
};

export const metisOrdering = defineProperty({
  id: 'metis/ordering',
  summary: "METIS 5's NodeND gives Scotch's default ordering, with the two permutations swapped.",
  routine: 'metis5NodeND',
  runs: 400,
  mediumRuns: 3,
  inputs: {
    graph: anySizeGraphInput(),
    options: choiceInput<MetisOptions>(['null', 'default', 'tuned'], (kind) => `${kind} options`),
  },
  shown: { options: 'options' },
  calls({ graph, options }) {
    const { adjacency, vertexLoads } = graphArguments(graph);
    const args = { ...adjacency, vertexLoads, options: optionArray(options, graph.base) };
    return [call('metis5NodeND', args, widthFor(graph)), ...nativeCalls(graph, true)];
  },
  clauses,
});

export const metis3Ordering = defineProperty({
  id: 'metis/ordering-v3',
  summary: "METIS 3's three nested dissections give Scotch's default ordering, with the two permutations swapped.",
  routine: 'metis3NodeND',
  runs: 400,
  inputs: { graph: graphInput(), method: choiceInput(['NodeND', 'NodeWND', 'EdgeND']) },
  calls({ graph, method }) {
    const { adjacency, vertexLoads } = graphArguments(graph);
    const args = { ...adjacency, base: [graph.base], options: VERSION_3_OPTIONS };
    return [
      method === 'NodeWND'
        ? call('metis3NodeWND', { ...args, vertexLoads }, widthFor(graph))
        : call(`metis3${method}`, args),
      ...nativeCalls(graph, method === 'NodeWND'),
    ];
  },
  blame: (routine, { method }) => (routine === 'metis3NodeND' ? `metis3${method}` : undefined),
  clauses,
});

function nativeCalls(graph: Graph, isWeighted: boolean): Call[] {
  const { vertexLoads, edgeLoads: _unused, ...shape } = compact(graph);
  return [
    call('randomReset'),
    ...buildGraph(isWeighted && vertexLoads ? { ...shape, vertexLoads } : shape),
    call('stratInit'),
    call('graphOrderInit', { inverse: null, blockCount: null, ranges: null, tree: null }, { prefix: 'native' }),
    call('graphOrderCompute'),
  ];
}
