import {
  anySizeGraphInput,
  buildGraph,
  call,
  defineProperty,
  mappingStrategy,
  partCountInput,
  strategyInput,
} from '../../src/property/index.ts';
import { grossBalance, partRange } from './clauses.ts';

// Not promised: the imbalance asked for, a small cut, or parts that are connected or even non-empty.
export const completePartition = defineProperty({
  id: 'partition/complete',
  summary: 'Every vertex gets one of the parts asked for.',
  routine: 'graphPart',
  runs: 1600,
  largeRuns: 4,
  threaded: true,
  inputs: {
    graph: anySizeGraphInput({ anyBase: true, outsizedOneIn: 300 }),
    partCount: partCountInput(),
    strategy: strategyInput('mapping'),
  },
  calls: ({ graph, partCount, strategy }) => [
    ...buildGraph(graph),
    ...mappingStrategy(strategy, partCount),
    call('graphPart', { partCount }),
  ],
  clauses: { 'part-range': partRange, 'gross-balance': grossBalance },
});
