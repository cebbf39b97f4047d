import {
  buildGraph,
  call,
  choiceInput,
  defineProperty,
  type Graph,
  graphInput,
  manualSection,
  orderingStrategy,
  strategyInput,
  type Violation,
  vertexCount,
} from '../../src/property/index.ts';
import { checkEqual } from '../checks/arrays.ts';
import { checkInverse } from '../checks/ordering.ts';
import { blocksOfVertices, rowsOfGraph } from '../checks/ordering-blocks.ts';

// Saving and loading are each compared with the format, so that a fault in one cannot hide a fault in the other.
export const orderingFiles = defineProperty({
  id: 'files/ordering',
  summary: 'Saved ranks, blocks and parents are those of the ordering, and a file of ranks loads as written.',
  routine: 'graphOrderSave',
  runs: 400,
  inputs: {
    graph: graphInput({ anyBase: true, labels: true, marks: ['rank'] }),
    strategy: strategyInput('ordering'),
    lines: choiceInput(['in order', 'in order', 'backwards'], (order) => `lines ${order}`),
  },
  shown: { lines: null, fileToLoad: 'graphOrderLoad.file' },
  calls({ graph, strategy, lines }) {
    const pairs = ranksToLoad(graph).map((rank, vertex) => `${nameOf(graph, vertex)}\t${rank}\n`);
    const text = `${pairs.length}\n${(lines === 'backwards' ? pairs.toReversed() : pairs).join('')}`;
    return [
      ...buildGraph(graph),
      ...orderingStrategy(strategy),
      call('graphOrderInit'),
      call('graphOrderCompute'),
      call('graphOrderSave', { file: 'rankFile' }),
      call('graphOrderSaveMap', { file: 'blockFile' }),
      call('graphOrderSaveTree', { file: 'treeFile' }),
      call('graphOrderInit', { ordering: 'loaded' }, { prefix: 'loaded' }),
      call('graphOrderLoad', { ordering: 'loaded', file: { text } }, { result: 'loadStatus', stopUnless: 0 }),
      call('graphOrderCheck', { ordering: 'loaded' }),
    ];
  },
  blame: (routine) => (routine === 'graphOrderCompute' ? 'graphOrder' : undefined),
  clauses: {
    'saved-ranks': {
      basis: 'documented',
      section: manualSection('6.6'),
      promise: "The ordering file pairs each vertex's label with its rank.",
      check: ({ graph }, outputs) => checkFile(graph, outputs.text('rankFile'), outputs.array('permutation')),
    },
    'saved-blocks': {
      basis: 'implied',
      promise: "The block file pairs each vertex's label with its block, numbered from 0.",
      routine: 'graphOrderSaveMap',
      check({ graph }, outputs) {
        const blocks = blocksOfVertices(rowsOfGraph({ graph }), outputs);
        return blocks && checkFile(graph, outputs.text('blockFile'), blocks);
      },
    },
    'saved-parents': {
      basis: 'documented',
      promise: "The tree file pairs each vertex's label with the parent of its block, or -1.",
      routine: 'graphOrderSaveTree',
      check({ graph }, outputs) {
        const tree = outputs.array('tree');
        const parents = blocksOfVertices(rowsOfGraph({ graph }), outputs)?.map((block) => tree[block]!);
        return parents && checkFile(graph, outputs.text('treeFile'), parents);
      },
    },
    loads: {
      basis: 'documented',
      section: manualSection('6.6'),
      promise: 'A file that pairs labels with ranks, in any order, is accepted.',
      routine: 'graphOrderLoad',
      symptom: 'error',
      check: (_inputs, outputs) => checkEqual('the status', outputs.number('loadStatus'), 0),
    },
    'loaded-ranks': {
      basis: 'documented',
      section: manualSection('6.6'),
      promise: 'Both permutations of a loaded ordering are those of the file.',
      routine: 'graphOrderLoad',
      check({ graph }, outputs) {
        if (outputs.number('loadStatus') !== 0) return undefined;
        const ranks = ranksToLoad(graph);
        return (
          checkEqual('permutation', outputs.array('loaded.permutation'), ranks) ??
          checkInverse(ranks, outputs.array('loaded.inverse'), graph.base)
        );
      },
    },
  },
});

function nameOf(graph: Graph, vertex: number): number {
  return graph.labels?.[vertex] ?? vertex + graph.base;
}

/** Any permutation: the vertices, sorted by their marks. */
function ranksToLoad(graph: Graph): number[] {
  const marks = graph.marks!.rank!;
  const ranks = marks.slice();
  const sorted = [...marks.keys()].sort((left, right) => marks[left]! - marks[right]!);
  for (const [rank, vertex] of sorted.entries()) ranks[vertex] = rank + graph.base;
  return ranks;
}

function checkFile(graph: Graph, text: string, values: readonly number[]): Violation | undefined {
  const numbers = text.trim().split(/\s+/).map(Number);
  const size = vertexCount(graph);
  if (numbers[0] !== size || numbers.length !== 1 + 2 * size)
    return {
      expected: `${size}, then as many pairs`,
      observed: `${numbers[0]}, then ${numbers.length - 1} numbers`,
      facts: {
        output: 'the file',
        expected: size,
        observed: numbers[0],
        expectedLength: 1 + 2 * size,
        length: numbers.length,
      },
    };
  const written = new Map(values.map((_, at) => [numbers[1 + 2 * at], numbers[2 + 2 * at]]));
  const wrong = values.findIndex((value, vertex) => written.get(nameOf(graph, vertex)) !== value);
  if (wrong < 0) return undefined;
  const name = nameOf(graph, wrong);
  const facts = { output: 'the file', index: wrong, expected: values[wrong]!, observed: written.get(name) };
  const observed = `it is paired with ${facts.observed ?? 'nothing'}`;
  return { expected: `${name} is paired with ${facts.expected}`, observed, facts, vertices: [wrong] };
}
