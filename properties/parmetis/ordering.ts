import {
  anySizeGraphInput,
  call,
  choiceInput,
  defineProperty,
  distributionInput,
  type Outputs,
  onEachRank,
  type Violation,
} from '../../src/property/index.ts';
import { checkEqual, checkPermutation } from '../checks/arrays.ts';
import { checkSeparatorSizes } from '../checks/separator-sizes.ts';
import { type Distributed, joined, onAnyRank } from '../distributed/ranks.ts';
import { METIS_OK, OPTIONS, pieceArguments } from './calls.ts';

export const parmetisOrdering = defineProperty({
  id: 'parmetis/ordering',
  summary: "ParMETIS's NodeND gives a permutation in either numbering, and the sizes of its domains and separators.",
  routine: 'parmetisNodeND',
  runs: 80,
  mediumRuns: 2,
  inputs: {
    graph: anySizeGraphInput(),
    distribution: distributionInput,
    options: choiceInput<keyof typeof OPTIONS>(['default', 'tuned'], (kind) => `${kind} options`),
  },
  calls: (inputs) =>
    onEachRank(inputs.graph, inputs.distribution, (share) => [
      call(
        'parmetisNodeND',
        { ...pieceArguments(inputs, share).adjacency, options: OPTIONS[inputs.options] },
        // ParMETIS's manual asks for one more cell than it fills.
        { lengths: { ranks: share.to - share.from, sizes: 2 * inputs.distribution.ranks }, result: 'status' },
      ),
    ]),
  clauses: {
    'success-reported': {
      basis: 'implied',
      symptom: 'error',
      promise: 'An ordering is computed on any number of ranks, so the status is METIS_OK.',
      check: (inputs, outputs) =>
        onAnyRank(inputs, outputs, (own) => checkEqual('status', own.number('status'), METIS_OK)),
    },
    permutation: {
      basis: 'documented',
      promise: 'The pieces of the permutation give each vertex a rank of its own.',
      check: checkPieces,
    },
    'same-everywhere': {
      basis: 'documented',
      promise: 'Every rank gets the same sizes.',
      check: (inputs, outputs) =>
        onAnyRank(inputs, outputs, (own) => checkEqual('sizes', own.array('sizes'), outputs.array('rank0.sizes'))),
    },
    sizes: {
      basis: 'documented',
      promise:
        'On a power of two of ranks, the sizes are those of domains that the separators keep apart. Otherwise they are -1.',
      check(inputs, outputs) {
        const { graph, distribution } = inputs;
        const sizes = outputs.array('rank0.sizes').slice(0, -1);
        if (!isPowerOfTwo(distribution.ranks))
          return checkEqual(
            'sizes',
            sizes,
            sizes.map(() => -1),
          );
        if (checkPieces(inputs, outputs)) return undefined;
        return checkSeparatorSizes(
          graph,
          joined(inputs, outputs, 'ranks').map((rank) => rank - graph.base),
          sizes,
        );
      },
    },
  },
});

export function isPowerOfTwo(count: number): boolean {
  return (count & (count - 1)) === 0;
}

function checkPieces(inputs: Distributed, outputs: Outputs): Violation | undefined {
  return checkPermutation('the joined permutation', joined(inputs, outputs, 'ranks'), inputs.graph.base);
}
