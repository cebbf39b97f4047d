import {
  anySizeGraphInput,
  buildGraph,
  call,
  defineProperty,
  mappingStrategy,
  markedParts,
  markedVertices,
  partCountInput,
  strategyInput,
} from '../../src/property/index.ts';
import { checkSharesAround, imbalanceOf } from '../checks/balance.ts';
import { checkFixedStay, grossBalance, partRange } from './clauses.ts';

export const fixedPartition = defineProperty({
  id: 'partition/fixed',
  summary: 'Fixed vertices keep their parts, and every other vertex gets one.',
  routine: 'graphPartFixed',
  runs: 800,
  largeRuns: 3,
  threaded: true,
  inputs: {
    graph: anySizeGraphInput({ anyBase: true, marks: ['fixed'], labels: true, outsizedOneIn: 200 }),
    partCount: partCountInput(),
    strategy: strategyInput('mapping'),
  },
  shown: { fixed: 'parts' },
  calls: ({ graph, partCount, strategy }) => [
    ...buildGraph(graph),
    ...mappingStrategy(strategy, partCount),
    call('graphPartFixed', { partCount, parts: { initial: markedParts(graph, 'fixed', partCount) } }),
  ],
  clauses: {
    'part-range': partRange,
    'fixed-stay': {
      basis: 'documented',
      promise: 'A vertex that was given a part beforehand keeps it.',
      check: ({ graph, partCount }, outputs) =>
        checkFixedStay(markedParts(graph, 'fixed', partCount), outputs.array('parts')),
    },
    'gross-balance': {
      ...grossBalance,
      // Fixed vertices can force any imbalance. One light vertex cannot.
      check: (inputs, outputs) =>
        markedVertices(inputs.graph, 'fixed').length <= 1 ? grossBalance.check(inputs, outputs) : undefined,
    },
    'fixed-loads-count': {
      basis: 'implied',
      promise: 'Where the fixed vertices of each part fit in its share, no part gets far more than its share.',
      check: ({ graph, partCount, strategy }, outputs) =>
        checkSharesAround(
          markedParts(graph, 'fixed', partCount),
          graph,
          outputs.array('parts'),
          partCount,
          imbalanceOf(strategy),
        ),
    },
  },
});
