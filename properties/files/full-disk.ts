import {
  architectureInput,
  buildArchitecture,
  buildGraph,
  buildMesh,
  type Call,
  type Clause,
  call,
  choiceInput,
  defineProperty,
  type Graph,
  graphInput,
  meshInput,
  numberInput,
  strategyText,
  strategyTreeInput,
} from '../../src/property/index.ts';
import { wrongStatus } from '../checks/violations.ts';
import { parseStrategy } from '../strategy/steps.ts';

const GRAPH_WRITERS = [
  'graphSave',
  'graphGeomSaveChac',
  'graphGeomSaveMmkt',
  'graphDump',
  'graphTabSave',
  'graphMapSave',
  'graphMapView',
  'graphOrderSave',
  'graphOrderSaveMap',
  'graphOrderSaveTree',
] as const;

const MESH_WRITERS = ['meshSave', 'meshOrderSave', 'meshOrderSaveMap', 'meshOrderSaveTree'] as const;

/** In bytes. Most files here are shorter, so the disk fills up at any place in them, or not at all. */
const room = numberInput(1, 2000);

const clauses: Record<string, Clause<{ room: number }>> = {
  'failure-reported': {
    basis: 'documented',
    promise: 'The status is 0 if the whole file was written, and 1 if not.',
    check({ room }, outputs) {
      const length = outputs.text('file').length;
      const status = outputs.number('status');
      const due = Number(length > room);
      if (status === due) return undefined;
      return wrongStatus(
        { expected: due, observed: status },
        `the file has ${length} bytes and there is room for ${room}`,
      );
    },
  },
};

export const graphOnFullDisk = defineProperty({
  id: 'files/full-disk',
  summary: 'Each writer of a graph, a mapping or an ordering tells when its file does not fit.',
  routine: 'graphSave',
  exposure: () => 'unusual',
  runs: 600,
  inputs: { graph: graphInput({ labels: true, largest: 12 }), routine: choiceInput(GRAPH_WRITERS), room },
  calls: ({ graph, routine, room }) => [...buildGraph(graph), ...writeTwice(graphWriting(graph, routine), room)],
  blame: (at, { routine }) => (at === 'graphSave' ? routine : undefined),
  clauses,
});

export const meshOnFullDisk = defineProperty({
  id: 'files/mesh-full-disk',
  summary: 'So does each writer of a mesh or of its ordering.',
  routine: 'meshSave',
  exposure: () => 'unusual',
  runs: 200,
  inputs: { mesh: meshInput({ labels: true }), routine: choiceInput(MESH_WRITERS), room },
  calls({ mesh, routine, room }) {
    const strategy = [call('stratInit'), call('stratMeshOrder', { source: 's' })];
    const ordering = routine === 'meshSave' ? [] : [...strategy, call('meshOrderInit'), call('meshOrderCompute')];
    return [...buildMesh(mesh), ...writeTwice([...ordering, call(routine)], room)];
  },
  blame: (at, { routine }) => (at === 'meshSave' ? routine : undefined),
  clauses,
});

export const architectureOnFullDisk = defineProperty({
  id: 'files/architecture-full-disk',
  summary: 'So does the writer of architectures.',
  routine: 'archSave',
  exposure: () => 'unusual',
  runs: 200,
  inputs: { architecture: architectureInput(), room },
  calls: ({ architecture, room }) => writeTwice([...buildArchitecture(architecture), call('archSave')], room),
  clauses,
});

const strategyOnFullDisk = defineProperty({
  id: 'files/strategy-full-disk',
  summary: 'So does the writer of strategies.',
  routine: 'stratSave',
  exposure: () => 'unusual',
  runs: 200,
  inputs: { strategy: strategyTreeInput('mapping', 0), room },
  calls: ({ strategy, room }) =>
    writeTwice([...parseStrategy('mapping', strategyText(strategy)), call('stratSave')], room),
  clauses,
});

export const fullDiskProperties = [graphOnFullDisk, meshOnFullDisk, architectureOnFullDisk, strategyOnFullDisk];

/** The last call writes its whole file, which shows its length, and then again into too little room, or enough. */
function writeTwice(calls: readonly Call[], room: number): Call[] {
  return [...calls, { ...calls.at(-1)!, room, result: 'status' }];
}

function graphWriting({ neighbours }: Graph, routine: (typeof GRAPH_WRITERS)[number]): Call[] {
  const parts = neighbours.map((_, vertex) => vertex % 2);
  switch (routine) {
    case 'graphSave':
      return [call(routine)];
    case 'graphGeomSaveChac':
    case 'graphGeomSaveMmkt':
      return [call(routine, { geometry: null, geometryFile: null, options: '' })];
    case 'graphDump':
      return [call(routine, { prefix: '', suffix: '' })];
    case 'graphTabSave':
      return [call(routine, { parts })];
    case 'graphMapSave':
    case 'graphMapView':
      return [
        call('archInit'),
        call('archCmplt', { size: 2 }),
        call('graphMapInit', { parts: { initial: parts } }),
        call(routine),
      ];
    default:
      return [...parseStrategy('ordering', 's'), call('graphOrderInit'), call('graphOrderCompute'), call(routine)];
  }
}
