import {
  buildDgraph,
  type Clause,
  call,
  choiceInput,
  defineProperty,
  distributionInput,
  type Graph,
  graphInput,
  keepVertices,
  type Outputs,
  onEachRank,
  type Violation,
  vertexCount,
} from '../../src/property/index.ts';
import { checkEqual } from '../checks/arrays.ts';
import { checkSameGraph } from '../checks/returned-graph.ts';
import { seenFrom } from './halo.ts';
import { assembled, type Distributed, inspectDgraph, onAnyRank, ranksIn, validDgraph } from './ranks.ts';

export interface Moving extends Distributed {
  readonly order: 'ascending' | 'descending';
}

export const redistribution = defineProperty({
  id: 'distributed/redistribute',
  summary: 'Each vertex moves to the rank asked for, keeps its edges and loads, and is labelled by its origin.',
  routine: 'dgraphRedist',
  runs: 60,
  inputs: {
    graph: graphInput({ marks: ['destination'] }),
    distribution: distributionInput,
    order: choiceInput(['ascending', 'descending'], () => 'a permutation'),
  },
  shown: { order: null, parts: 'parts', permutation: 'permutation' },
  calls(inputs) {
    const { graph, distribution, order } = inputs;
    const places = new Map(movedOrder(inputs).map((vertex, place) => [vertex, place + graph.base]));
    return onEachRank(graph, distribution, (share) => {
      const permutation = order === 'ascending' ? null : seenFrom(graph, share).map((vertex) => places.get(vertex)!);
      return [
        ...buildDgraph(graph, share),
        call('dgraphGhst'),
        call('dgraphInit', { dgraph: 'moved' }),
        call('dgraphRedist', {
          parts: destinations(inputs).slice(share.from, share.to),
          permutation,
          spareVertices: 0,
          spareArcs: 0,
        }),
        ...inspectDgraph('moved'),
      ];
    });
  },
  clauses: {
    'valid-graph': validDgraph('moved'),
    destinations: {
      basis: 'documented',
      promise: 'Each rank gets as many vertices as were sent to it.',
      check: (inputs, outputs) =>
        onAnyRank(inputs, outputs, (own, { rank }) =>
          checkEqual(
            'the number of vertices',
            own.number('moved.vertexCount'),
            destinations(inputs).filter((to) => to === rank).length,
          ),
        ),
    },
    ...subgraphClauses<Moving>('moved', movedOrder, 'in the order asked for'),
  },
});

export const distributedInduction = defineProperty({
  id: 'distributed/induce',
  summary: 'A part induces exactly its subgraph, labelled by origin, even where ranks are left empty.',
  routine: 'dgraphInducePart',
  runs: 60,
  inputs: {
    graph: graphInput({ marks: ['kept'] }),
    distribution: distributionInput,
    count: choiceInput(['given', 'left to Scotch'], () => 'count -1'),
  },
  shown: { count: 'count', parts: 'parts', part: () => '3' },
  calls: ({ graph, distribution, count }) =>
    onEachRank(graph, distribution, (share) => {
      const parts = graph.marks!.kept!.slice(share.from, share.to).map((mark) => (mark > 0 ? 3 : 0));
      return [
        ...buildDgraph(graph, share),
        call('dgraphInit', { dgraph: 'induced' }),
        call('dgraphInducePart', { parts, part: 3, count: count === 'given' ? parts.filter(Boolean).length : -1 }),
        ...inspectDgraph('induced'),
      ];
    }),
  clauses: {
    'valid-graph': validDgraph('induced'),
    ...subgraphClauses<Distributed>('induced', ({ graph }) =>
      verticesOf(graph).filter((vertex) => graph.marks!.kept![vertex]! > 0),
    ),
  },
});

/** The graph `name` has these vertices, in any order unless one is promised, and the edges among them. */
export function subgraphClauses<Inputs extends Distributed>(
  name: string,
  wanted: (inputs: Inputs) => number[],
  order?: string,
): Record<string, Clause<Inputs>> {
  const checkLabels = (inputs: Inputs, outputs: Outputs) =>
    checkOrigins(inputs, outputs, name, wanted(inputs), order !== undefined);
  return {
    labels: {
      basis: 'documented',
      promise: `The labels name the original vertices${order ? `, ${order}` : ''}.`,
      check: checkLabels,
    },
    'same-graph': {
      basis: 'implied',
      promise: 'Read through its labels, the graph has the edges and loads of the original.',
      check: (inputs, outputs) =>
        checkLabels(inputs, outputs)
          ? undefined
          : checkSameGraph(
              keepVertices(inputs.graph, originsOf(inputs, outputs, name)),
              assembled(outputs, ranksIn(inputs), name),
            ),
    },
  };
}

function checkOrigins(
  inputs: Distributed,
  outputs: Outputs,
  name: string,
  wanted: readonly number[],
  inOrder: boolean,
): Violation | undefined {
  const origins = originsOf(inputs, outputs, name);
  return checkEqual(
    'the list of original vertices',
    inOrder ? origins : origins.sort((left, right) => left - right),
    wanted,
  );
}

/** Numbered from 0. */
function originsOf(inputs: Distributed, outputs: Outputs, name: string): number[] {
  return (assembled(outputs, ranksIn(inputs), name).labels ?? []).map((label) => label - inputs.graph.base);
}

export function verticesOf(graph: Graph): number[] {
  return Array.from({ length: vertexCount(graph) }, (_, vertex) => vertex);
}

export function destinations({ graph, distribution }: Distributed): number[] {
  return graph.marks!.destination!.map((mark) => mark % distribution.ranks);
}

function movedOrder(inputs: Moving): number[] {
  const to = destinations(inputs);
  const sign = inputs.order === 'ascending' ? 1 : -1;
  return verticesOf(inputs.graph).sort((left, right) => to[left]! - to[right]! || sign * (left - right));
}
