import {
  anySizeGraphInput,
  call,
  choiceInput,
  defineProperty,
  type Graph,
  partCountInput,
  repeated,
  vertexCount,
  type Weights,
} from '../../src/property/index.ts';
import { partitionClauses } from '../checks/metis.ts';
import { asShares, graphArguments, type MetisOptions, optionArray, widthFor } from './calls.ts';
import { optionsInput, sizesInput, targetsInput } from './inputs.ts';

interface Inputs {
  readonly graph: Graph;
  readonly method: 'Kway' | 'Recursive';
  readonly partCount: number;
  readonly sizes: Weights;
  readonly targets: Weights;
  readonly tolerance: number | null;
  readonly options: MetisOptions;
}

// Not promised: fine balance, or METIS's own partition. With sizes but no volume option, or the reverse, the manual does
// not settle which measure is reported, so either passes.
export const metisPartition = defineProperty<Inputs>({
  id: 'metis/partition',
  summary: 'The METIS 5 partitioners give each vertex a part, and report its true cut or volume.',
  routine: 'metis5PartGraphKway',
  runs: 600,
  largeRuns: 1,
  threaded: true,
  inputs: {
    graph: anySizeGraphInput({ outsizedOneIn: 150 }),
    method: choiceInput(['Kway', 'Recursive']),
    partCount: partCountInput(),
    sizes: sizesInput,
    targets: targetsInput,
    tolerance: choiceInput<number | null>(
      [1.03, 1.03, 1.05, 1.001, 1.1, 1.5, 0.05, 0.05, 0.01, null],
      (value) => `tolerance ${value}`,
    ),
    options: optionsInput,
  },
  shown: { sizes: 'sizes', targets: 'partShares', options: 'options' },
  calls({ graph, method, partCount, sizes, targets, tolerance, options }) {
    const { adjacency, ...loads } = graphArguments(graph);
    const args = {
      ...adjacency,
      ...loads,
      constraintCount: [1],
      sizes: repeated(sizes, vertexCount(graph)),
      partCount: [partCount],
      partShares: asShares(repeated(targets, partCount)),
      tolerances: tolerance === null ? null : [tolerance],
      options: optionArray(options, graph.base),
    };
    return [call(`metis5PartGraph${method}`, args, widthFor(graph))];
  },
  blame: (routine, { method }) => (routine === 'metis5PartGraphKway' ? `metis5PartGraph${method}` : undefined),
  clauses: partitionClauses<Inputs>(
    ({ graph }) => graph.base,
    ({ graph, partCount, sizes, targets, tolerance, options }) => {
      const signs = [sizes.length > 0, options === 'volume'];
      return {
        graph,
        sizes: repeated(sizes, vertexCount(graph)),
        objectives: signs.map((sign) => (sign ? 'volume' : 'cut')),
        shares: asShares(repeated(targets, partCount)),
        tolerance,
      };
    },
  ),
});
