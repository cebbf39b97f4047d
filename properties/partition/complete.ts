import { call } from '../../src/case/program.ts';
import { buildGraph, mappingStrategy } from '../../src/case/steps.ts';
import { graphInput } from '../../src/inputs/graph.ts';
import { partCountInput } from '../../src/inputs/part-count.ts';
import { strategyInput } from '../../src/inputs/strategy.ts';
import { defineProperty } from '../../src/property/property.ts';
import { grossBalance, partRange } from './clauses.ts';

// Not promised: the imbalance asked for, a small cut, or parts that are connected or even non-empty.
export const completePartition = defineProperty({
  id: 'partition/complete',
  summary: 'Every vertex gets one of the parts asked for.',
  routine: 'graphPart',
  runs: 3000,
  inputs: {
    graph: graphInput({ anyBase: true, outsizedOneIn: 300 }),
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
