import {
  buildGraph,
  call,
  defineProperty,
  graphInput,
  manualSection,
  mappingStrategy,
  partCountInput,
  strategyInput,
} from '../../src/property/index.ts';
import { checkEqual } from '../checks/arrays.ts';
import { grossBalance, partRange } from './clauses.ts';

// Not promised: that the three routines give the same parts.
export const partitionAsMapping = defineProperty({
  id: 'partition/as-mapping',
  summary: 'A partition repeats after a reset. Mapping onto a complete graph, or fixing no vertex, also gives one.',
  routine: 'graphPart',
  runs: 200,
  inputs: {
    graph: graphInput({ anyBase: true, labels: true }),
    partCount: partCountInput(),
    strategy: strategyInput('mapping'),
  },
  calls: ({ graph, partCount, strategy }) => [
    ...buildGraph(graph),
    ...mappingStrategy(strategy, partCount),
    call('graphPart', { partCount }),
    call('archInit'),
    call('archCmplt', { size: partCount }),
    call('graphMap', { parts: 'mapped.parts' }),
    call('graphPartFixed', { partCount, parts: { initial: graph.neighbours.map(() => -1), into: 'unfixed.parts' } }),
    call('randomReset'),
    call('graphPart', { partCount, parts: 'again' }),
  ],
  clauses: {
    'part-range': partRange,
    repeats: {
      basis: 'documented',
      section: manualSection('8.20.2'),
      promise: 'Two equal calls that a reset separates give the same parts.',
      check: (_, outputs) => checkEqual('the second parts', outputs.array('again'), outputs.array('parts')),
    },
    'mapping-partitions': partitions('mapped', 'graphMap'),
    'none-fixed-partitions': partitions('unfixed', 'graphPartFixed'),
  },
});

function partitions(prefix: string, routine: 'graphMap' | 'graphPartFixed'): typeof grossBalance {
  return {
    basis: 'implied',
    routine,
    promise: `${routine} gives each vertex one of the parts, and no part nearly all the load.`,
    check: (inputs, outputs) =>
      partRange.check(inputs, outputs.under(prefix)) ?? grossBalance.check(inputs, outputs.under(prefix)),
  };
}
