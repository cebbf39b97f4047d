import {
  anySizeGraphInput,
  buildGraph,
  call,
  defineProperty,
  type Graph,
  markedVertices,
  type Outputs,
  orderingStrategy,
  strategyInput,
  type Violation,
  vertexCount,
} from '../../src/property/index.ts';
import { checkEqual } from '../checks/arrays.ts';
import { checkAncestors, checkSeparation } from '../checks/block-tree.ts';
import { orderingClauses } from '../checks/ordering.ts';
import { blocksOfVertices, checkSameOrdering, rowsOfGraph } from '../checks/ordering-blocks.ts';
import { arrayBreaksRule, cellBreaksRule } from '../checks/violations.ts';
import { unlessStringSplits } from '../checks/whole-separators.ts';
import { checkOrdering, passesCheck } from './steps.ts';

export const listOrdering = defineProperty({
  id: 'ordering/list',
  summary: 'Listed vertices are ordered first, in a tree of their own, and the others follow.',
  routine: 'graphOrderComputeList',
  runs: 500,
  mediumRuns: 3,
  inputs: {
    graph: anySizeGraphInput({ anyBase: true, marks: ['listed'], labels: true, outsizedOneIn: 150 }),
    strategy: strategyInput('ordering'),
  },
  shown: { listed: 'list' },
  calls({ graph, strategy }) {
    const list = markedVertices(graph, 'listed').map((vertex) => vertex + graph.base);
    return [
      ...buildGraph(graph),
      ...orderingStrategy(strategy),
      call('graphOrderInit'),
      call('graphOrderComputeList', { count: list.length, list }),
      checkOrdering,
      call('randomReset'),
      call('graphOrderList', { count: list.length, list }, { prefix: 'direct' }),
    ];
  },
  clauses: {
    ...orderingClauses(rowsOfGraph),
    'passes-check': passesCheck,
    'listed-first': {
      basis: 'documented',
      promise: 'The listed vertices take the lowest ranks.',
      check({ graph }, outputs) {
        const listed = markedVertices(graph, 'listed');
        const ranks = outputs.array('permutation');
        const late = listed.find((vertex) => ranks[vertex]! >= graph.base + listed.length);
        if (late === undefined) return undefined;
        const facts = {
          output: 'permutation',
          index: late,
          max: graph.base + listed.length - 1,
          observed: ranks[late],
        };
        return { ...arrayBreaksRule(facts, `listed vertices have ranks below ${facts.max + 1}`), vertices: [late] };
      },
    },
    'others-in-order': {
      basis: 'implied',
      promise: 'The other vertices take the highest ranks, in their own order.',
      check({ graph }, outputs) {
        const others = graph.marks!.listed!.flatMap((mark, vertex) => (mark === 0 ? [vertex + graph.base] : []));
        return checkEqual(
          'the tail of inverse',
          outputs.array('inverse').slice(vertexCount(graph) - others.length),
          others,
        );
      },
    },
    'own-roots': {
      basis: 'documented',
      promise: 'Listed vertices and the others share no block and no tree.',
      check: ({ graph }, outputs) => checkOwnRoots(graph, outputs),
    },
    'separators-separate': unlessStringSplits({
      basis: 'implied',
      promise: 'No edge leaves a subtree of the separator tree, except towards a separator above it.',
      check: ({ graph }, outputs) => checkSeparation(graph, outputs),
    }),
    'edges-to-ancestors': unlessStringSplits({
      basis: 'implied',
      promise: 'An edge between two blocks of listed vertices goes to an ancestor.',
      check: ({ graph }, outputs) => checkAncestors(graph, outputs, (vertex) => graph.marks!.listed![vertex]! > 0),
    }),
    'forms-agree': {
      basis: 'implied',
      promise: 'From the same random state, the one-call form gives the same ordering.',
      routine: 'graphOrderList',
      check: (_inputs, outputs) => checkSameOrdering(outputs, 'direct'),
    },
  },
});

function checkOwnRoots(graph: Graph, outputs: Outputs): Violation | undefined {
  const count = markedVertices(graph, 'listed').length;
  if (count === 0 || count === vertexCount(graph) || !blocksOfVertices(rowsOfGraph({ graph }), outputs))
    return undefined;
  const border = outputs.array('ranges').indexOf(graph.base + count);
  if (border < 0) {
    const facts = { output: 'ranges', expected: graph.base + count };
    return { expected: `a block starts at rank ${facts.expected}`, observed: 'none does', facts };
  }
  const tree = outputs.array('tree').slice(0, border);
  const stray = tree.findIndex((parent) => parent >= border + graph.base);
  if (stray < 0) return undefined;
  return cellBreaksRule({ output: 'tree', index: stray, observed: tree[stray] }, 'is -1 or a block of listed vertices');
}
