import { call } from '../../src/case/program.ts';
import { buildGraph, mappingStrategy } from '../../src/case/steps.ts';
import { graphInput } from '../../src/inputs/graph.ts';
import { partCountInput } from '../../src/inputs/part-count.ts';
import { strategyInput } from '../../src/inputs/strategy.ts';
import { defineProperty } from '../../src/property/property.ts';
import { checkEqual } from '../checks/arrays.ts';

export const partitionAsMapping = defineProperty({
  id: 'partition/as-mapping',
  summary: 'Partitioning is mapping onto a complete graph, and fixing no vertex changes nothing.',
  routine: 'graphPart',
  runs: 150,
  inputs: { graph: graphInput({ labels: true }), partCount: partCountInput(), strategy: strategyInput('mapping') },
  calls: ({ graph, partCount, strategy }) => [
    ...buildGraph(graph),
    ...mappingStrategy(strategy, partCount),
    call('graphPart', { partCount }),
    call('archInit'),
    call('archCmplt', { size: partCount }),
    call('randomReset'),
    call('graphMap', { parts: 'mapped' }),
    call('randomReset'),
    call('graphPartFixed', { partCount, parts: { initial: graph.neighbours.map(() => -1), into: 'unfixed' } }),
  ],
  clauses: {
    'same-as-mapping': {
      basis: 'implied',
      promise: 'From one random state, a mapping onto the complete graph gives the same parts.',
      check: (_, outputs) => checkEqual('parts', outputs.array('parts'), outputs.array('mapped')),
    },
    'same-with-none-fixed': {
      basis: 'implied',
      routine: 'graphPartFixed',
      promise: 'From one random state, a partition with no fixed vertex is the plain partition.',
      check: (_, outputs) => checkEqual('parts', outputs.array('unfixed'), outputs.array('parts')),
    },
  },
});
