import {
  buildGraph,
  call,
  defineProperty,
  edgeCount,
  type Graph,
  graphInput,
  keepVertices,
  markedParts,
  numberInput,
  total,
  vertexCount,
} from '../../src/property/index.ts';
import { checkBetween, checkEqual } from '../checks/arrays.ts';
import { cutLoad } from '../checks/cut.ts';
import { checkFigures, reportedNumbers } from '../checks/mapping-statistics.ts';

interface Inputs {
  readonly graph: Graph;
  readonly size: number;
}

// Not promised: which processors the report counts once a vertex is unmapped.
export const partialView = defineProperty<Inputs>({
  id: 'mapping/partial-view',
  summary: 'The report on a mapping that leaves vertices out, as a loaded one may, is still consistent.',
  routine: 'graphMapView',
  runs: 200,
  inputs: { graph: graphInput({ anyBase: true, marks: ['part'] }), size: numberInput(1, 12) },
  shown: { parts: 'graphMapInit.parts' },
  calls: ({ graph, size }) => [
    ...buildGraph(graph),
    call('archInit'),
    call('archCmplt', { size }),
    call('graphMapInit', { parts: { initial: markedParts(graph, 'part', size) } }),
    call('graphMapView', { file: 'report' }),
  ],
  clauses: {
    'mapping-kept': {
      basis: 'implied',
      promise: 'A report leaves the mapping as it was.',
      check: ({ graph, size }, outputs) =>
        checkEqual('parts', outputs.array('parts'), markedParts(graph, 'part', size)),
    },
    extremes: {
      basis: 'implied',
      promise: 'The least load and the fewest neighbours are no more than the most, and those are possible.',
      check({ graph, size }, outputs) {
        if (edgeCount(graph) === 0) return undefined;
        const checkLine = (word: string, limit: number) => {
          const [least = -1, most = -1] = reportedNumbers(outputs.text('report'), word);
          return (
            checkBetween(`the max of ${word}`, most, 0, limit) ?? checkBetween(`the min of ${word}`, least, 0, most)
          );
        };
        const whole = graph.vertexLoads ? total(graph.vertexLoads) : vertexCount(graph);
        return checkLine('Target', whole) ?? checkLine('Neighbors', size);
      },
    },
    cut: {
      basis: 'implied',
      promise: 'The cut counts only edges whose two ends are mapped.',
      check({ graph, size }, outputs) {
        if (edgeCount(graph) === 0) return undefined;
        const parts = markedParts(graph, 'part', size);
        const mapped = [...parts.keys()].filter((vertex) => parts[vertex] !== -1);
        const cut = cutLoad(
          keepVertices(graph, mapped),
          mapped.map((vertex) => parts[vertex]!),
        );
        return checkFigures('the line CommCutSz', reportedNumbers(outputs.text('report'), 'CommCutSz'), [
          undefined,
          cut,
        ]);
      },
    },
  },
});
