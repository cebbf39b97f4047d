import {
  anySizeGraphInput,
  buildDgraph,
  type Call,
  call,
  choiceInput,
  defineProperty,
  distributionInput,
  flagBits,
  onEachRank,
  partCountInput,
  type Share,
  type Strategy,
  startStrategy,
  strategyInput,
} from '../../src/property/index.ts';
import { grossBalance, partRange } from '../partition/clauses.ts';
import { type Distributed, gathered, joinedAs } from './ranks.ts';

const ROUTINES = ['dgraphPart', 'dgraphMap', 'dgraphMapCompute'] as const;

export interface Partitioning extends Distributed {
  readonly partCount: number;
  readonly strategy: Strategy;
}

// Not promised: the same parts for another distribution, or another number of ranks.
export const distributedPartition = defineProperty({
  id: 'distributed/partition',
  summary: 'Every vertex gets one of the parts or targets asked for, however the ranks share the graph.',
  routine: 'dgraphPart',
  runs: 120,
  largeRuns: 3,
  mediumRuns: 3,
  inputs: {
    graph: anySizeGraphInput(),
    distribution: distributionInput,
    partCount: partCountInput(),
    routine: choiceInput(ROUTINES),
    strategy: strategyInput('parallel mapping'),
  },
  calls: (inputs) =>
    onEachRank(inputs.graph, inputs.distribution, (share) => [
      ...buildDgraph(inputs.graph, share),
      ...parallelMappingStrategy(inputs),
      ...partitionBy(inputs.routine, inputs.partCount, share),
    ]),
  blame: (at, { routine }) => (at === 'dgraphPart' ? routine : undefined),
  clauses: {
    'part-range': gathered<Partitioning>(partRange, joinedAs('parts')),
    'gross-balance': gathered<Partitioning>(grossBalance, joinedAs('parts')),
  },
});

function parallelMappingStrategy({ strategy, partCount, distribution: { ranks } }: Partitioning): Call[] {
  if (strategy.kind !== 'built') return startStrategy('parallel mapping', strategy);
  return [
    call('stratInit'),
    call('stratDgraphMapBuild', { flags: flagBits(strategy.flags), ranks, partCount, imbalance: strategy.imbalance }),
  ];
}

function partitionBy(routine: (typeof ROUTINES)[number], partCount: number, { from, to }: Share): Call[] {
  const options = { lengths: { parts: to - from } };
  if (routine === 'dgraphPart') return [call(routine, { partCount }, options)];
  const target = [call('archInit'), call('archCmplt', { size: partCount })];
  return routine === 'dgraphMap'
    ? [...target, call(routine, {}, options)]
    : [...target, call('dgraphMapInit', {}, options), call(routine)];
}
