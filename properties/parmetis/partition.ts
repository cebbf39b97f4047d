import {
  anySizeGraphInput,
  type Call,
  call,
  choiceInput,
  defineProperty,
  distributionInput,
  graphInput,
  mapValues,
  Outputs,
  onEachRank,
  partCountInput,
  repeated,
  type Share,
  type Weights,
} from '../../src/property/index.ts';
import { checkEqual, checkRange } from '../checks/arrays.ts';
import { partitionClauses } from '../checks/metis.ts';
import { type Distributed, gathered, joined, ofRank, onAnyRank, ranksIn } from '../distributed/ranks.ts';
import { asShares, widthFor } from '../metis/calls.ts';
import { targetsInput } from '../metis/inputs.ts';
import { METIS_OK, OPTIONS, pieceArguments } from './calls.ts';

export interface Partitioning extends Distributed {
  readonly method: 'Kway' | 'GeomKway';
  readonly partCount: number;
  readonly targets: Weights;
  /** With `ignored`, the arrays are passed and the flag says that there are none. */
  readonly loads: 'used' | 'ignored';
  readonly options: keyof typeof OPTIONS;
}

/** What ParMETIS's manual recommends. PT-Scotch's says that it is not used. */
const TOLERANCE = 1.05;

const clauses = partitionClauses<Partitioning>(
  ({ graph }) => graph.base,
  (inputs) => {
    const { base, neighbours } = inputs.graph;
    const graph = inputs.loads === 'used' ? inputs.graph : { base, neighbours };
    return { graph, sizes: null, objectives: ['cut'], shares: partSharesOf(inputs), tolerance: TOLERANCE };
  },
);

// Not promised: more than one constraint, or any use of the coordinates.
export const parmetisPartition = defineProperty<Partitioning>({
  id: 'parmetis/partition',
  summary: 'The ParMETIS partitioners give each vertex a part in either numbering, and report the true cut.',
  routine: 'parmetisPartKway',
  runs: 80,
  mediumRuns: 2,
  inputs: {
    graph: anySizeGraphInput(),
    distribution: distributionInput,
    method: choiceInput(['Kway', 'Kway', 'GeomKway']),
    partCount: partCountInput(),
    targets: targetsInput,
    loads: choiceInput(['used', 'used', 'used', 'ignored'], () => 'loads switched off'),
    options: choiceInput(['default', 'tuned'], (kind) => `${kind} options`),
  },
  shown: { targets: 'partShares' },
  calls: (inputs) => onEachRank(inputs.graph, inputs.distribution, (share) => [partitionCall(inputs, share)]),
  blame: (at, { method }) => (at === 'parmetisPartKway' ? `parmetisPart${method}` : undefined),
  clauses: {
    ...mapValues(clauses, (clause) =>
      gathered(
        clause,
        (inputs, outputs) =>
          new Outputs({ parts: joined(inputs, outputs, 'parts'), objective: outputs.number('rank0.objective') }),
      ),
    ),
    'same-everywhere': {
      basis: 'implied',
      promise: 'Every rank is told the same cut.',
      check: (inputs, outputs) =>
        onAnyRank(inputs, outputs, (own) =>
          checkEqual('objective', own.number('objective'), outputs.number('rank0.objective')),
        ),
    },
  },
});

const FLAWS = ['no loads on the last rank', 'no loads on empty ranks'] as const;

// ParMETIS refuses both. A caller whose allocator gives null for an empty array commits the second without knowing.
export const parmetisFailure = defineProperty({
  id: 'parmetis/failure',
  summary: 'A partitioning call that cannot be carried out does not report success.',
  routine: 'parmetisPartKway',
  exposure: () => 'bad-input',
  runs: 20,
  inputs: { graph: graphInput({ largest: 24 }), distribution: distributionInput, flaw: choiceInput(FLAWS) },
  calls: ({ graph: { neighbours, base }, distribution, flaw }) => {
    const graph = { base, neighbours, vertexLoads: neighbours.map(() => 1) };
    const inputs = {
      graph,
      distribution,
      method: 'Kway',
      partCount: 2,
      targets: [],
      loads: 'used',
      options: 'default',
    } as const;
    return onEachRank(graph, distribution, (share) => {
      const { args, ...whole } = partitionCall(inputs, share);
      const lacks = flaw === FLAWS[0] ? share.rank === distribution.ranks - 1 : share.from === share.to;
      return [{ ...whole, args: { ...args, ...(lacks && { vertexLoads: null }) }, result: 'status' }];
    });
  },
  clauses: {
    'failure-reported': {
      basis: 'implied',
      promise: 'Every rank gets METIS_OK only if each vertex has got a part.',
      check: (inputs, outputs) =>
        ranksIn(inputs).every((rank) => ofRank(outputs, rank).number('status') === METIS_OK)
          ? checkRange('parts', joined(inputs, outputs, 'parts'), inputs.graph.base, inputs.graph.base + 1)
          : undefined,
    },
  },
});

/** As the `float`s that the call is given. ParMETIS takes no null pointer for them. */
export function partSharesOf({ targets, partCount }: Pick<Partitioning, 'targets' | 'partCount'>): number[] {
  return asShares(repeated(targets, partCount) ?? new Array(partCount).fill(1))!.map(Math.fround);
}

function partitionCall(inputs: Partitioning, share: Share): Call {
  const { graph, method, partCount, loads, options } = inputs;
  const { adjacency, vertexLoads, arcLoads } = pieceArguments(inputs, share);
  const size = share.to - share.from;
  const args = {
    ...adjacency,
    vertexLoads,
    arcLoads,
    loadFlags: [loads === 'used' ? (vertexLoads ? 2 : 0) + (arcLoads ? 1 : 0) : 0],
    ...(method === 'GeomKway' && {
      dimensions: [1],
      coordinates: Array.from({ length: size }, (_, at) => share.from + at),
    }),
    constraintCount: [1],
    partCount: [partCount],
    partShares: partSharesOf(inputs),
    tolerances: [Math.fround(TOLERANCE)],
    options: OPTIONS[options],
  };
  return call(`parmetisPart${method}`, args, { lengths: { parts: size }, ...widthFor(graph) });
}
