import {
  anySizeGraphInput,
  buildDgraph,
  type Clause,
  call,
  choiceInput,
  defineProperty,
  distributionInput,
  type Graph,
  ghostsOf,
  manualSection,
  onEachRank,
  type Share,
  UNWRITTEN,
} from '../../src/property/index.ts';
import { checkEqual } from '../checks/arrays.ts';
import { type Distributed, onAnyRank } from './ranks.ts';

const datumOf = (vertex: number) => 100 + 7 * vertex;

export const ghostValues: Clause<Distributed> = {
  basis: 'documented',
  section: manualSection('7.7.2', 'PT-Scotch'),
  promise: "After the exchange each ghost has its owner's value, and local values are as they were.",
  check: (inputs, outputs) =>
    onAnyRank(inputs, outputs, (own, share) =>
      checkEqual('values', own.array('values'), seenFrom(inputs.graph, share).map(datumOf)),
    ),
};

export const haloExchange = defineProperty({
  id: 'distributed/halo',
  summary: "Ghosts follow the local vertices in global order, and receive their owners' values.",
  routine: 'dgraphHalo',
  runs: 60,
  largeRuns: 1,
  mediumRuns: 1,
  inputs: {
    graph: anySizeGraphInput({ anyBase: true }),
    distribution: distributionInput,
    routine: choiceInput(['dgraphHalo', 'dgraphHaloAsync']),
  },
  calls: ({ graph, distribution, routine }) =>
    onEachRank(graph, distribution, (share) => {
      const initial = ownValues(graph, share);
      return [
        ...buildDgraph(graph, share),
        call('dgraphGhst'),
        call('dgraphData'),
        call(routine, { values: { initial } }),
        ...(routine === 'dgraphHaloAsync' ? [call('dgraphHaloWait')] : []),
      ];
    }),
  blame: (at, { routine }) => (at === 'dgraphHalo' ? routine : undefined),
  clauses: {
    'ghost-count': {
      basis: 'documented',
      section: manualSection('7.3.1', 'PT-Scotch'),
      routine: 'dgraphGhst',
      promise: 'A rank has one ghost for each vertex of another rank that neighbours one of its own.',
      check: (inputs, outputs) =>
        onAnyRank(inputs, outputs, (own, share) =>
          checkEqual(
            'the number of vertices with ghosts',
            own.number('withGhosts'),
            seenFrom(inputs.graph, share).length,
          ),
        ),
    },
    'ghost-arcs': {
      basis: 'documented',
      section: manualSection('7.3.1', 'PT-Scotch'),
      routine: 'dgraphGhst',
      promise: 'Each arc names its end by its local number, where ghosts come last and in global order.',
      check: ({ graph, distribution }, outputs) =>
        onAnyRank({ graph, distribution }, outputs, (own, share) => {
          const numbers = new Map(seenFrom(graph, share).map((vertex, at) => [vertex, at + graph.base]));
          const starts = own.arrayOrNull('starts') ?? [];
          const ghostArcs = own.arrayOrNull('ghostArcs') ?? [];
          const lists = graph.neighbours.slice(share.from, share.to);
          const found = lists.flatMap((around, vertex) =>
            around.map((_, at) => ghostArcs[starts[vertex]! - graph.base + at] ?? UNWRITTEN),
          );
          return checkEqual(
            'the ends of the arcs',
            found,
            lists.flat().map((vertex) => numbers.get(vertex)!),
          );
        }),
    },
    'ghost-values': ghostValues,
  },
});

/** A rank's own vertices, then its ghosts. */
export function seenFrom(graph: Graph, share: Share): number[] {
  return [...Array.from({ length: share.to - share.from }, (_, at) => share.from + at), ...ghostsOf(graph, share)];
}

/** The array for an exchange, in which only a rank's own vertices have values yet. */
export function ownValues(graph: Graph, share: Share): number[] {
  return seenFrom(graph, share).map((vertex, at) => (at < share.to - share.from ? datumOf(vertex) : UNWRITTEN));
}
