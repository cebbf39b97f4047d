import {
  call,
  choiceInput,
  defineProperty,
  edgesOf,
  type Graph,
  graphInput,
  layOut,
  vertexCount,
} from '../../src/property/index.ts';
import { checkEqual } from '../checks/arrays.ts';
import { withEdgeLoad, withVertexLoad } from './flaws.ts';

export const overflowingGraph = defineProperty({
  id: 'graph/overflow',
  summary: 'The check rejects loads that each fit an integer, but whose sum does not.',
  routine: 'graphCheck',
  exposure: () => 'bad-input',
  runs: 200,
  inputs: { graph: graphInput(), heavy: choiceInput(['vertices', 'edge']), width: choiceInput([32, 64]) },
  shown: { heavy: null, width: null, vertexLoads: 'vertexLoads', arcLoads: 'arcLoads' },
  calls: ({ graph, heavy, width }) => [
    call('numSizeof', {}, { result: 'bytes' }),
    call('graphInit'),
    call('graphBuild', { ...layOut(overloaded(graph, heavy, width) ?? graph) }, width === 64 ? { needsWidth: 64 } : {}),
    call('graphCheck', {}, { result: 'check' }),
  ],
  clauses: {
    'overflow-rejected': {
      basis: 'implied',
      promise:
        'The check returns 1 exactly when the vertex loads or the arc loads add up to more than an integer holds.',
      check({ graph, heavy, width }, outputs) {
        const overflows = outputs.number('bytes') * 8 === width && overloaded(graph, heavy, width) !== undefined;
        return checkEqual('the status', outputs.number('check'), Number(overflows));
      },
    },
  },
});

/** Two vertices, or the two arcs of an edge, each get half of the first number that the width cannot hold. */
function overloaded(graph: Graph, heavy: 'vertices' | 'edge', width: number): Graph | undefined {
  const half = 2 ** (width - 2);
  const last = vertexCount(graph) - 1;
  if (heavy === 'vertices') return last > 0 ? withVertexLoad(withVertexLoad(graph, 0, half), last, half) : undefined;
  const [edge] = edgesOf(graph);
  return edge && withEdgeLoad(graph, ...edge, half);
}
