import { buildGraph, call, defineProperty, type Graph, graphInput } from '../../src/property/index.ts';
import { checkEqual } from '../checks/arrays.ts';
import { checkGraphArrays } from '../checks/graph-arrays.ts';
import { checkAccepted } from '../checks/returned-graph.ts';

export const graphReuse = defineProperty({
  id: 'graph/reuse',
  summary: 'A freed graph is like a new one, and can be built again.',
  routine: 'graphFree',
  runs: 200,
  inputs: { graph: graphInput({ labels: true }) },
  calls: ({ graph }) => [
    call('graphInit', { graph: 'new' }),
    call('graphSize', { graph: 'new' }, { prefix: 'new' }),
    ...buildGraph(graph),
    call('graphFree'),
    call('graphSize', {}, { prefix: 'freed' }),
    ...buildGraph(bare(graph)).filter(({ routine }) => routine !== 'graphInit'),
    call('graphData', {}, { prefix: 'rebuilt' }),
    call('graphCheck', {}, { result: 'rebuilt.check' }),
  ],
  clauses: {
    'like-new': {
      basis: 'documented',
      promise: 'Freeing a graph does the same as exiting it and initialising it again.',
      check: (_, outputs) =>
        checkEqual('the vertex count', outputs.number('freed.vertexCount'), outputs.number('new.vertexCount')) ??
        checkEqual('the arc count', outputs.number('freed.arcCount'), outputs.number('new.arcCount')),
    },
    rebuilt: {
      basis: 'documented',
      promise: 'A freed graph can be built again, and keeps nothing of what it held.',
      check: ({ graph }, outputs) =>
        checkGraphArrays(bare(graph), outputs, 'rebuilt') ?? checkAccepted(outputs, 'rebuilt'),
    },
  },
});

/** Another graph, in which anything left over from the first would show: one vertex more, the other base, no option. */
function bare({ base, neighbours }: Graph): Graph {
  return { base: base === 0 ? 1 : 0, neighbours: [...neighbours, []] };
}
