import {
  buildDgraph,
  buildGraph,
  call,
  choiceInput,
  defineProperty,
  distributionInput,
  edgeCount,
  edgesOf,
  type Graph,
  graphInput,
  numberInput,
  onEachRank,
  vertexCount,
} from '../../src/property/index.ts';
import { checkEqual } from '../checks/arrays.ts';
import { checkAccepted, checkSameGraph, inspectGraph, returnedGraph } from '../checks/returned-graph.ts';
import { assembled, inspectDgraph, onAnyRank, ranksIn, validDgraph } from './ranks.ts';

const RUNS = 60;

export const builtDgraph = defineProperty({
  id: 'distributed/build',
  summary: 'Pieces that make a valid graph pass the check, and are given back as they came.',
  routine: 'dgraphBuild',
  runs: RUNS,
  inputs: { graph: graphInput({ anyBase: true }), distribution: distributionInput },
  calls: ({ graph, distribution }) =>
    onEachRank(graph, distribution, (share) => [
      ...buildDgraph(graph, share),
      call('dgraphSize'),
      ...inspectDgraph('dgraph'),
    ]),
  clauses: {
    accepted: {
      ...validDgraph('dgraph'),
      basis: 'documented',
      routine: 'dgraphCheck',
      promise: 'The check accepts a consistent graph.',
    },
    sizes: {
      basis: 'documented',
      routine: 'dgraphSize',
      promise: 'Each rank is told the global and its local numbers of vertices and arcs.',
      check: (inputs, outputs) =>
        onAnyRank(inputs, outputs, (own, { from, to }) =>
          checkEqual(
            'the list of global and local vertices and arcs',
            ['allVertices', 'vertexCount', 'allArcs', 'arcCount'].map((name) => own.number(name)),
            [
              vertexCount(inputs.graph),
              to - from,
              2 * edgeCount(inputs.graph),
              inputs.graph.neighbours.slice(from, to).flat().length,
            ],
          ),
        ),
    },
    'same-scalars': {
      basis: 'documented',
      routine: 'dgraphData',
      promise: 'The data give the base and the counts as they were built, and -1 for the ghosts that are yet to come.',
      check: ({ graph, distribution }, outputs) =>
        onAnyRank({ graph, distribution }, outputs, (own, { from, to }) =>
          Object.entries({
            base: graph.base,
            allVertices: vertexCount(graph),
            vertexMax: to - from,
            withGhosts: -1,
            allArcs: 2 * edgeCount(graph),
            arcCount: graph.neighbours.slice(from, to).flat().length,
          })
            .map(([name, value]) => checkEqual(name, own.number(`dgraph.${name}`), value))
            .find(Boolean),
        ),
    },
    'same-graph': {
      basis: 'documented',
      routine: 'dgraphData',
      promise: 'The data of all ranks make up the graph that was built.',
      check: (inputs, outputs) => checkSameGraph(inputs.graph, assembled(outputs, ranksIn(inputs), 'dgraph')),
    },
  },
});

export const brokenDgraph = defineProperty({
  id: 'distributed/broken',
  summary: 'The check rejects a graph in which an arc has no opposite, on whichever ranks its ends lie.',
  routine: 'dgraphCheck',
  exposure: () => 'bad-input',
  runs: RUNS / 2,
  inputs: { graph: graphInput(), distribution: distributionInput, edge: numberInput(0, 1000) },
  shown: { edge: null, arcs: 'arcs' },
  calls: ({ graph, distribution, edge }) =>
    onEachRank(graph, distribution, (share) => [
      ...buildDgraph(redirected(graph, edge) ?? graph, share),
      call('dgraphCheck', {}, { result: 'check' }),
    ]),
  clauses: {
    rejected: {
      basis: 'documented',
      promise: 'The check returns 1 on every rank exactly when the graph is inconsistent.',
      check: (inputs, outputs) =>
        onAnyRank(inputs, outputs, (own) =>
          checkEqual('the status', own.number('check'), Number(redirected(inputs.graph, inputs.edge) !== undefined)),
        ),
    },
  },
});

export const scatteredGraph = defineProperty({
  id: 'distributed/scatter',
  summary: 'A graph is scattered in even, consecutive shares, and gathered again whole.',
  routine: 'dgraphScatter',
  runs: RUNS,
  inputs: {
    graph: graphInput(),
    distribution: distributionInput,
    from: choiceInput(['scattered', 'built'], () => 'built in pieces'),
    root: numberInput(0, 8),
    // The second is the manual's way for Fortran, which has no null pointer.
    others: choiceInput(['NULL', 'their dgraph'], () => 'the dgraph for NULL'),
    receivers: choiceInput(['root', 'all'], () => 'gathered on all'),
  },
  shown: { root: ({ root, distribution }) => `rank ${root % distribution.ranks}` },
  calls: ({ graph, distribution, from, root, others, receivers }) =>
    onEachRank(graph, distribution, (share) => {
      const isRoot = share.rank === root % distribution.ranks;
      const scatter = [
        ...(isRoot ? buildGraph(graph) : []),
        call('dgraphInit'),
        call('dgraphScatter', isRoot ? {} : { graph: others === 'NULL' ? null : 'dgraph' }),
      ];
      const gather = [
        call('graphInit', { graph: 'gathered' }),
        call('dgraphGather', { graph: 'gathered' }),
        ...inspectGraph('gathered'),
      ];
      return [
        ...(from === 'built' ? buildDgraph(graph, share) : scatter),
        ...inspectDgraph('dgraph'),
        ...(isRoot || receivers === 'all' ? gather : [call('dgraphGather', { graph: null })]),
      ];
    }),
  clauses: {
    'valid-graph': validDgraph('dgraph'),
    'even-shares': {
      basis: 'documented',
      promise: 'Each rank gets an even share of the vertices, and low ranks get those that are left over.',
      check: (inputs, outputs) =>
        onAnyRank(inputs, outputs, (own, { rank }) => {
          const even = Math.ceil((vertexCount(inputs.graph) - rank) / inputs.distribution.ranks) + 0;
          return inputs.from === 'built'
            ? undefined
            : checkEqual('the number of vertices', own.number('dgraph.vertexCount'), even);
        }),
    },
    'same-pieces': {
      basis: 'documented',
      promise: 'The pieces make up the graph, in ascending order.',
      check: (inputs, outputs) => checkSameGraph(inputs.graph, assembled(outputs, ranksIn(inputs), 'dgraph')),
    },
    'round-trip': {
      basis: 'implied',
      routine: 'dgraphGather',
      promise: "The gathered graph is the same graph, and passes Scotch's own check.",
      check: (inputs, outputs) =>
        onAnyRank(inputs, outputs, (own) =>
          own.has('gathered.check')
            ? (checkSameGraph(inputs.graph, returnedGraph(own, 'gathered')) ?? checkAccepted(own, 'gathered'))
            : undefined,
        ),
    },
  },
});

/** One arc is turned to a vertex that is no neighbour, if there is one. */
function redirected(graph: Graph, choice: number): Graph | undefined {
  const edges = edgesOf(graph);
  const [from, to] = edges[choice % edges.length] ?? [];
  if (from === undefined) return undefined;
  const around = graph.neighbours[from]!;
  const stranger = graph.neighbours.findLastIndex((_, vertex) => vertex !== from && !around.includes(vertex));
  return stranger < 0
    ? undefined
    : { ...graph, neighbours: graph.neighbours.with(from, around.with(around.indexOf(to!), stranger)) };
}
