import {
  buildDgraph,
  type Call,
  call,
  choiceInput,
  defineProperty,
  distributionInput,
  graphInput,
  grfText,
  type Outputs,
  onEachRank,
  type Share,
} from '../../src/property/index.ts';
import { checkEqual } from '../checks/arrays.ts';
import { checkMappingText } from '../checks/mapping-file.ts';
import { checkSameGraph } from '../checks/returned-graph.ts';
import { compact } from '../metis/calls.ts';
import { parallelOrdering } from './ordering.ts';
import { assembled, type Distributed, inspectDgraph, joined, onAnyRank, ranksIn, validDgraph } from './ranks.ts';

export const distributedGraphFiles = defineProperty({
  id: 'distributed/graph-file',
  summary: 'A graph is loaded from one file, from a copy on each rank, or from the fragments that were saved.',
  routine: 'dgraphLoad',
  runs: 40,
  inputs: {
    graph: graphInput(),
    distribution: distributionInput,
    from: choiceInput(['one file', 'a copy on each rank', 'fragments'], (from) => from),
  },
  calls: ({ graph, distribution, from }) =>
    onEachRank(graph, distribution, (share) => {
      const whole = from === 'one file' && share.rank > 0 ? null : { text: grfText(graph) };
      return [
        ...(from === 'fragments' ? [...buildDgraph(graph, share), call('dgraphSave')] : []),
        call('dgraphInit', { dgraph: 'loaded' }),
        call(
          'dgraphLoad',
          { dgraph: 'loaded', file: from === 'fragments' ? 'file' : whole, base: -1, flags: 0 },
          { result: 'status', stopUnless: 0 },
        ),
        ...inspectDgraph('loaded'),
      ];
    }),
  clauses: {
    loaded: {
      basis: 'documented',
      symptom: 'error',
      promise: 'Each of the three ways to give the file is accepted.',
      check: checkLoaded,
    },
    'valid-graph': validDgraph('loaded'),
    'same-graph': {
      basis: 'documented',
      promise: 'The pieces make up the graph of the file.',
      check: (inputs, outputs) =>
        checkLoaded(inputs, outputs)
          ? undefined
          : checkSameGraph(inputs.graph, assembled(outputs, ranksIn(inputs), 'loaded')),
    },
  },
});

const SAVERS = [
  'dgraphMapSave',
  'dgraphOrderSave',
  'dgraphMapView',
  'dgraphOrderSaveMap',
  'dgraphOrderSaveTree',
  'dgraphOrderSaveBlock',
] as const;

// Not checked: the contents of the last four kinds of file.
export const distributedResultFiles = defineProperty({
  id: 'distributed/result-file',
  summary: 'One rank can save a mapping or an ordering, and the file has what the ranks hold.',
  routine: 'dgraphMapSave',
  runs: 40,
  inputs: { graph: graphInput(), distribution: distributionInput, routine: choiceInput(SAVERS) },
  calls: (inputs) =>
    onEachRank(inputs.graph, inputs.distribution, (share) => [
      ...buildDgraph(compact(inputs.graph), share),
      ...(inputs.routine.startsWith('dgraphMap') ? mapping(share) : ordering(inputs, share)),
      call(inputs.routine, share.rank === 0 ? {} : { file: null }),
    ]),
  blame: (at, { routine }) => (at === 'dgraphMapSave' ? routine : undefined),
  clauses: {
    'same-result': {
      basis: 'documented',
      promise: 'The file gives each vertex the part or the rank that was computed.',
      check: (inputs, outputs) =>
        SAVERS.indexOf(inputs.routine) < 2
          ? checkMappingText(outputs.text('rank0.file'), inputs.graph, joined(inputs, outputs, 'result'))
          : undefined,
    },
  },
});

function checkLoaded(inputs: Distributed, outputs: Outputs) {
  return onAnyRank(inputs, outputs, (own) => checkEqual('status', own.number('status'), 0));
}

function mapping({ from, to }: Share): Call[] {
  return [
    call('stratInit'),
    call('archInit'),
    call('archCmplt', { size: 3 }),
    call('dgraphMapInit', { parts: 'result' }, { lengths: { parts: to - from } }),
    call('dgraphMapCompute'),
  ];
}

function ordering(inputs: Distributed, { from, to }: Share): Call[] {
  return [
    ...parallelOrdering({ ...inputs, strategy: { kind: 'default' } }),
    call('dgraphOrderPerm', { ranks: 'result' }, { lengths: { ranks: to - from } }),
  ];
}
