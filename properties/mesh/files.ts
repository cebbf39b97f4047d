import {
  buildMesh,
  type Call,
  call,
  choiceInput,
  defineProperty,
  layOutMesh,
  type Mesh,
  manualSection,
  meshInput,
  type Outputs,
  type Violation,
} from '../../src/property/index.ts';
import { checkEqual, checkPermutation } from '../checks/arrays.ts';
import { coordinatesOf, geometryText, harwellBoeingText, meshText, numbersOf } from '../checks/mesh-text.ts';
import { checkMeshAdjacency, checkMeshHeader, checkMeshLoads, checkOutputs } from '../checks/returned-mesh.ts';

const ROUTINES = [
  'meshLoad',
  'meshLoad',
  'meshSave',
  'meshGeomLoadScot',
  'meshGeomSaveScot',
  'meshGeomLoadHabo',
] as const;

export interface MeshFileInputs {
  readonly mesh: Mesh;
  readonly routine: (typeof ROUTINES)[number];
  /** For `meshLoad`. */
  readonly base: -1 | 0 | 1;
  /** For `meshGeomLoadScot`, where 0 means no geometry file. */
  readonly dimensions: 0 | 1 | 2 | 3;
}

// Readers get text that we wrote and writers are compared with it, so that neither can hide a fault of the other.
export const meshFiles = defineProperty<MeshFileInputs>({
  id: 'files/mesh',
  summary: 'Meshes and their geometry are written and read in the documented formats.',
  routine: 'meshLoad',
  runs: 400,
  inputs: {
    mesh: meshInput({ labels: true, corners: ['isolated nodes', 'empty elements'] }),
    routine: choiceInput(ROUTINES),
    base: choiceInput([-1, 0, 1], () => 'a base to load with'),
    dimensions: choiceInput([0, 1, 2, 3], () => 'a geometry file'),
  },
  shown: { dimensions: null, geometry: 'geometryFile' },
  calls: (inputs) => [call('geomInit'), ...(inputs.routine.includes('Save') ? write(inputs) : read(inputs))],
  blame: (_, { routine }) => routine,
  clauses: {
    written: {
      basis: 'documented',
      section: manualSection('6.2'),
      promise: 'The file holds the mesh in the mesh format.',
      check: ({ mesh }, outputs) =>
        outputs.has('file')
          ? checkEqual('the file', numbersOf(outputs.text('file')), numbersOf(meshText(mesh)))
          : undefined,
    },
    header: {
      basis: 'documented',
      promise: 'The mesh read has the right bases and sizes.',
      check: ifRead(checkMeshHeader),
    },
    adjacency: {
      basis: 'documented',
      promise: "It has the file's elements and nodes.",
      check: ifRead(checkMeshAdjacency),
    },
    loads: { basis: 'documented', promise: "It has the file's loads.", check: ifRead(checkMeshLoads) },
    labels: {
      basis: 'implied',
      promise: "It has the file's labels.",
      check: ifRead((mesh, outputs) => checkOutputs(outputs, { labels: layOutMesh(mesh).labels })),
    },
    accepted: {
      basis: 'implied',
      promise: "It passes Scotch's own check.",
      check: ifRead((_, outputs) => checkEqual('the status of meshCheck', outputs.number('check'), 0)),
    },
    usable: {
      basis: 'implied',
      routine: 'meshOrder',
      promise: 'It can be ordered.',
      check: ({ mesh, ...rest }, outputs) =>
        outputs.has('inverse')
          ? checkPermutation('inverse', outputs.array('inverse'), meshRead({ mesh, ...rest }).base)
          : undefined,
    },
    dimensions: {
      basis: 'documented',
      section: manualSection('6.3'),
      promise: "The geometry has the file's dimensionality.",
      check: ({ dimensions }, outputs) =>
        outputs.has('dimensions') ? checkOutputs(outputs, { dimensions }) : undefined,
    },
    coordinates: {
      basis: 'documented',
      section: manualSection('6.3'),
      promise: 'Each node has the coordinates that the file gives under its name.',
      check: ({ mesh, dimensions }, outputs) =>
        outputs.has('coordinates')
          ? checkOutputs(outputs, { coordinates: coordinatesOf(mesh, dimensions) })
          : undefined,
    },
  },
});

function write({ mesh, routine }: MeshFileInputs): Call[] {
  return [...buildMesh(mesh), routine === 'meshSave' ? call(routine) : call('meshGeomSaveScot', { options: '' })];
}

function read(inputs: MeshFileInputs): Call[] {
  return [
    call('meshInit'),
    ...load(inputs),
    call('meshData'),
    call('meshCheck', {}, { result: 'check', stopUnless: 0 }),
    call('stratInit'),
    call('stratMeshOrder', { source: 'v{strat=g}' }),
    call('meshOrder'),
  ];
}

function load({ mesh, routine, base, dimensions }: MeshFileInputs): Call[] {
  if (routine === 'meshGeomLoadHabo')
    return [call(routine, { file: { text: harwellBoeingText(mesh) }, geometryFile: null, options: '0' })];
  const file = { text: meshText(mesh) };
  if (routine === 'meshLoad') return [call(routine, { file, base })];
  if (dimensions === 0) return [call('meshGeomLoadScot', { file, geometryFile: null, options: '' })];
  return [
    call('meshGeomLoadScot', { file, geometryFile: { text: geometryText(mesh, dimensions) }, options: '' }),
    call('geomData', {}, { lengths: { coordinates: mesh.nodeCount * dimensions } }),
  ];
}

/** Harwell-Boeing files count from 1 and hold no loads. Their reader puts the nodes first. */
export function meshRead({ mesh, routine, base }: MeshFileInputs): Mesh {
  if (routine === 'meshGeomLoadHabo')
    return { base: 1, nodesFirst: true, nodeCount: mesh.nodeCount, elements: mesh.elements };
  return routine === 'meshLoad' && base !== -1 ? { ...mesh, base } : mesh;
}

function ifRead(check: (mesh: Mesh, outputs: Outputs) => Violation | undefined) {
  return (inputs: MeshFileInputs, outputs: Outputs) =>
    outputs.has('check') ? check(meshRead(inputs), outputs) : undefined;
}
