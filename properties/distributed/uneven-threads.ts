import {
  buildDgraph,
  call,
  choiceInput,
  defineProperty,
  distributionInput,
  graphInput,
  onEachRank,
  vertexCount,
} from '../../src/property/index.ts';
import { coarseningClauses, FOLDINGS } from './coarsening.ts';
import { type Distributed, inspectDgraph } from './ranks.ts';

/** Each is repeated over the ranks. */
const THREADS = ['1', '2', '1 2', '2 1', '3 2', '2 3 1'] as const;

// A rank gets a thread for each core that it may use, so the ranks of one job need not have as many.
export const unevenThreads = defineProperty({
  id: 'distributed/uneven-threads',
  summary: 'Coarsening and folding give the quotient graph whatever number of threads each rank has.',
  routine: 'dgraphCoarsen',
  runs: 20,
  inputs: {
    graph: graphInput(),
    distribution: distributionInput,
    pools: choiceInput(THREADS, (pools) => (pools.includes(' ') ? 'uneven threads' : 'threads')),
    folding: choiceInput(['none', 'COARSENFOLDDUP'], (folding) => folding),
  },
  shown: { pools: (inputs) => `threads by rank: ${threadsOf(inputs).join(' ')}` },
  calls: (inputs) =>
    onEachRank(inputs.graph, inputs.distribution, (share) => [
      ...buildDgraph(inputs.graph, share),
      call('contextInit'),
      call('contextThreadSpawn', { threads: threadsOf(inputs)[share.rank]!, cores: null }),
      call('dgraphInit', { dgraph: 'container' }),
      call('contextBindDgraph'),
      call('dgraphInit', { dgraph: 'coarse' }),
      call(
        'dgraphCoarsen',
        { dgraph: 'container', minimum: 0, ratio: 1, flags: FOLDINGS[inputs.folding] },
        { lengths: { multinodes: 2 * vertexCount(inputs.graph) } },
      ),
      ...inspectDgraph('coarse'),
    ]),
  clauses: coarseningClauses,
});

export function threadsOf({ pools, distribution }: Distributed & { readonly pools: string }): number[] {
  const counts = pools.split(' ').map(Number);
  return Array.from({ length: distribution.ranks }, (_, rank) => counts[rank % counts.length]!);
}
