import { buildGraph, CORNERS, call, choiceInput, defineProperty, graphInput } from '../../src/property/index.ts';
import { checkEqual } from '../checks/arrays.ts';
import { checkGraphArrays } from '../checks/graph-arrays.ts';
import { checkAccepted } from '../checks/returned-graph.ts';

export const graphRebasing = defineProperty({
  id: 'graph/base',
  summary: 'A change of base renumbers the indices and nothing else, and changing back restores them.',
  routine: 'graphBase',
  runs: 400,
  inputs: { graph: graphInput({ anyBase: true, labels: true, corners: CORNERS }), base: choiceInput([0, 1]) },
  calls: ({ graph, base }) => [
    ...buildGraph(graph),
    call('graphBase', { base }, { result: 'first' }),
    call('graphData', {}, { prefix: 'rebased' }),
    call('graphCheck', {}, { result: 'rebased.check' }),
    call('graphBase', { base: graph.base }, { result: 'second' }),
    call('graphData', {}, { prefix: 'restored' }),
  ],
  clauses: {
    'former-base': {
      basis: 'documented',
      promise: 'The call returns the base that the graph had.',
      check: ({ graph, base }, outputs) =>
        checkEqual('the first result', outputs.number('first'), graph.base) ??
        checkEqual('the second result', outputs.number('second'), base),
    },
    rebased: {
      basis: 'documented',
      promise: 'All indices count from the new base. Loads, labels and gaps stay as they were.',
      check: ({ graph, base }, outputs) =>
        checkGraphArrays({ ...graph, base }, outputs, 'rebased') ?? checkAccepted(outputs, 'rebased'),
    },
    restored: {
      basis: 'implied',
      promise: 'Going back to the first base restores the arrays.',
      check: ({ graph }, outputs) => checkGraphArrays(graph, outputs, 'restored'),
    },
  },
});
