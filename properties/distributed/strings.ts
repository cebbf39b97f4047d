import {
  anySizeGraphInput,
  buildDgraph,
  call,
  defineProperty,
  distributionInput,
  onEachRank,
  partCountInput,
  type StrategyTree,
  strategyText,
  strategyTreeInput,
} from '../../src/property/index.ts';
import { partRange } from '../partition/clauses.ts';
import { gatheredOrderingClauses, gatherOrdering } from './ordering.ts';
import { type Distributed, gathered, joinedAs } from './ranks.ts';

export interface WithString extends Distributed {
  readonly strategy: StrategyTree;
}

// The default strategies only coarsen in parallel above 10,000 vertices. These strings do so on a few dozen.
const graph = anySizeGraphInput({ smallest: 20 });

// Not promised: balance, which a string is free to give up.
export const distributedMappingStrings = defineProperty({
  id: 'distributed/mapping-strings',
  summary: 'Any complete parallel mapping string parses, and gives every vertex a part.',
  routine: 'dgraphPart',
  runs: 80,
  mediumRuns: 2,
  inputs: {
    graph,
    distribution: distributionInput,
    partCount: partCountInput(),
    strategy: strategyTreeInput('dmapping'),
  },
  calls: ({ graph, distribution, partCount, strategy }) =>
    onEachRank(graph, distribution, (share) => [
      ...buildDgraph(graph, share),
      call('stratInit'),
      call('stratDgraphMap', { source: strategyText(strategy) }),
      call('dgraphPart', { partCount }, { lengths: { parts: share.to - share.from } }),
    ]),
  clauses: { 'part-range': gathered<WithString & { partCount: number }>(partRange, joinedAs('parts')) },
});

export const distributedOrderingStrings = defineProperty({
  id: 'distributed/ordering-strings',
  summary: 'Any complete parallel ordering string parses, and gives a sound ordering.',
  routine: 'dgraphOrderCompute',
  runs: 80,
  mediumRuns: 2,
  inputs: { graph, distribution: distributionInput, strategy: strategyTreeInput('dordering') },
  calls: ({ graph, distribution, strategy }) =>
    onEachRank(graph, distribution, (share) => [
      ...buildDgraph(graph, share),
      call('stratInit'),
      call('stratDgraphOrder', { source: strategyText(strategy) }),
      call('dgraphOrderInit'),
      call('dgraphOrderCompute'),
      ...gatherOrdering(graph, share),
    ]),
  clauses: gatheredOrderingClauses,
});
