import {
  buildGraph,
  type Call,
  call,
  choiceInput,
  defineProperty,
  type Graph,
  graphInput,
  markedVertices,
  vertexCount,
} from '../../src/property/index.ts';
import { checkEqual } from '../checks/arrays.ts';
import { blameMaker, inspectAndUse, useInput } from '../checks/graph-uses.ts';
import { checkPairsFollow, coarseCountOf, coarseVertices } from '../checks/quotient.ts';
import { coarseGraphClauses, soundMultinodes } from './coarse-graph.ts';

const MATCHINGS = ['neighbours', 'any vertices', "Scotch's"] as const;

type Matching = (typeof MATCHINGS)[number];

export const builtCoarsening = defineProperty({
  id: 'coarsening/build',
  summary: "Any matching, the caller's or Scotch's, is merged into its quotient graph.",
  routine: 'graphCoarsenBuild',
  runs: 300,
  inputs: {
    graph: graphInput({ anyBase: true, labels: true, marks: ['mated'] }),
    use: useInput(),
    matching: choiceInput(MATCHINGS, (matching) => `matching: ${matching}`),
  },
  shown: { mates: 'mates' },
  calls: ({ graph, use, matching }) => [
    ...buildGraph(graph),
    call('graphInit', { graph: 'coarse' }),
    ...buildCoarse(graph, matching),
    ...inspectAndUse('coarse', use, graph.base, Math.ceil(vertexCount(graph) / 2)),
  ],
  blame: blameMaker('graphCoarsenBuild', 'graphCoarsenMatch'),
  clauses: {
    ...coarseGraphClauses(),
    'follows-mates': {
      basis: 'documented',
      promise: 'The multinodes are the pairs of the given matching.',
      check({ graph, matching }, outputs) {
        const pairs = soundMultinodes(graph, outputs);
        const mates = matching === "Scotch's" ? outputs.array('mates') : ownMates(graph, matching);
        return pairs && checkPairsFollow(pairs, mates, graph.base);
      },
    },
    'fine-to-coarse': {
      basis: 'documented',
      promise: 'Each mate is replaced by the index of its coarse vertex.',
      check({ graph }, outputs) {
        const pairs = soundMultinodes(graph, outputs);
        const expected = pairs && coarseVertices(pairs, vertexCount(graph)).map((coarse) => coarse + graph.base);
        return expected && checkEqual('mates', outputs.array('coarseOf'), expected);
      },
    },
  },
});

function buildCoarse(graph: Graph, matching: Matching): Call[] {
  if (matching === "Scotch's") {
    return [
      call(
        'graphCoarsenMatch',
        { coarseCount: { initial: 0 }, ratio: 1, flags: 0 },
        { result: 'match', stopUnless: 0 },
      ),
      call('graphCoarsenBuild', { coarseCount: 'coarseCount', mates: { initial: 'mates', into: 'coarseOf' } }),
    ];
  }
  const initial = ownMates(graph, matching);
  const coarseCount = coarseCountOf(initial, graph.base);
  const lengths = { multinodes: 2 * coarseCount };
  return [call('graphCoarsenBuild', { coarseCount, mates: { initial, into: 'coarseOf' } }, { lengths })];
}

/** Each marked vertex that is still single takes a single neighbour, or else the next marked vertex. */
function ownMates(graph: Graph, matching: Matching): number[] {
  const mates = [...graph.neighbours.keys()];
  const marked = markedVertices(graph, 'mated');
  for (const [at, vertex] of marked.entries()) {
    const candidates = matching === 'neighbours' ? graph.neighbours[vertex]! : marked.slice(at + 1, at + 2);
    const mate = candidates.find((other) => mates[other] === other);
    if (mate !== undefined && mates[vertex] === vertex) [mates[vertex], mates[mate]] = [mate, vertex];
  }
  return mates.map((mate) => mate + graph.base);
}
