import {
  buildGraph,
  type Call,
  call,
  choiceInput,
  defineProperty,
  type Graph,
  graphInput,
  partCountInput,
  repeated,
  vertexCount,
  type Weights,
} from '../../src/property/index.ts';
import { checkEqual } from '../checks/arrays.ts';
import { type Problem, partitionClauses, weighedBySizes } from '../checks/metis.ts';
import { compact, graphArguments, VERSION_3_OPTIONS, widthFor } from './calls.ts';
import { sizesInput } from './inputs.ts';

interface Inputs {
  readonly graph: Graph;
  readonly method: 'Kway' | 'Recursive' | 'VKway';
  readonly partCount: number;
  readonly sizes: Weights;
  /** Loads that are passed, while the flags say that there are none. */
  readonly unflagged: 'none' | 'vertex loads' | 'edge loads';
}

// Not compared: Recursive, which the manual says uses the default strategy, though its name promises otherwise.
export const metis3Partition = defineProperty<Inputs>({
  id: 'metis/partition-v3',
  summary: "The METIS 3 partitioners give Scotch's default partition, and report its true cut or volume.",
  routine: 'metis3PartGraphKway',
  runs: 450,
  inputs: {
    graph: graphInput(),
    method: choiceInput(['Kway', 'Recursive', 'VKway']),
    partCount: partCountInput(),
    sizes: sizesInput,
    unflagged: choiceInput(['none', 'none', 'vertex loads', 'edge loads'], (loads) => `unflagged ${loads}`),
  },
  shown: { sizes: 'sizes' },
  calls: (inputs) => [metisCall(inputs), ...(inputs.method === 'Recursive' ? [] : nativeCalls(inputs))],
  blame: (routine, { method }) => (routine === 'metis3PartGraphKway' ? `metis3PartGraph${method}` : undefined),
  clauses: {
    ...partitionClauses(({ graph }) => graph.base, problemOf),
    'as-native': {
      basis: 'documented',
      promise: 'The partition is the one that the default strategy gives for the same loads.',
      check: ({ graph, method }, outputs) =>
        method === 'Recursive'
          ? undefined
          : checkEqual(
              'parts',
              outputs.array('parts'),
              outputs.array('native.parts').map((part) => part + graph.base),
            ),
    },
  },
});

function metisCall(inputs: Inputs): Call {
  const { graph, method, partCount } = inputs;
  const { adjacency, vertexLoads, arcLoads } = graphArguments(graph);
  const used = problemOf(inputs);
  const loadFlags = (used.graph.vertexLoads ? 2 : 0) + (used.graph.edgeLoads || used.sizes ? 1 : 0);
  const args = {
    ...adjacency,
    vertexLoads,
    loadFlags: [loadFlags],
    base: [graph.base],
    partCount: [partCount],
    options: VERSION_3_OPTIONS,
  };
  return method === 'VKway'
    ? call('metis3PartGraphVKway', { ...args, sizes: repeated(inputs.sizes, vertexCount(graph)) }, widthFor(graph))
    : call(`metis3PartGraph${method}`, { ...args, arcLoads }, widthFor(graph));
}

function nativeCalls(inputs: Inputs): Call[] {
  const { graph, sizes } = problemOf(inputs);
  return [
    call('randomReset'),
    ...buildGraph(sizes ? weighedBySizes(graph, sizes) : graph),
    call('stratInit'),
    call('graphPart', { partCount: inputs.partCount }, { prefix: 'native' }),
  ];
}

function problemOf({ graph, method, sizes, unflagged }: Inputs): Problem {
  const { vertexLoads, edgeLoads, ...shape } = compact(graph);
  const used = { ...shape, ...(vertexLoads && unflagged !== 'vertex loads' && { vertexLoads }) };
  const weighsEdges = unflagged !== 'edge loads';
  return method === 'VKway'
    ? { graph: used, sizes: weighsEdges ? repeated(sizes, vertexCount(graph)) : null, objectives: ['volume'] }
    : { graph: { ...used, ...(edgeLoads && weighsEdges && { edgeLoads }) }, sizes: null, objectives: ['cut'] };
}
