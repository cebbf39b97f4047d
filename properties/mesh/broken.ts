import {
  adjacencyOf,
  buildMesh,
  call,
  choiceInput,
  defineProperty,
  layOutMesh,
  type Mesh,
  type MeshArrays,
  meshInput,
  numberInput,
} from '../../src/property/index.ts';
import { checkEqual } from '../checks/arrays.ts';

/** Each spoils the mesh at one vertex, and keeps every index that the check follows inside the arrays. */
const FAULTS = {
  'missing arc': (mesh, at) => withNeighbours(mesh, at, (around) => around.slice(1)),
  'repeated arc': (mesh, at) => withNeighbours(mesh, at, (around) => [...around, around[0]!]),
  loop: (mesh, at) => withNeighbours(mesh, at, (around, vertex) => [...around, vertex + mesh.base]),
  'neighbour too low': (mesh, at) => withNeighbours(mesh, at, (around) => [...around, mesh.base - 1]),
  'neighbour too high': (mesh, at) =>
    withNeighbours(mesh, at, (around) => [...around, mesh.base + mesh.nodeCount + mesh.elements.length]),
  'negative node load': (mesh, at) => ({ ...layOutMesh(mesh), nodeLoads: withNegative(mesh.nodeCount, at) }),
  'negative element load': (mesh, at) => ({
    ...layOutMesh(mesh),
    elementLoads: withNegative(mesh.elements.length, at),
  }),
  'wrong arc count': (mesh) => ({ ...layOutMesh(mesh), arcCount: layOutMesh(mesh).arcCount - 2 }),
} satisfies Record<string, (mesh: Mesh, place: number) => MeshArrays>;

export const brokenMesh = defineProperty({
  id: 'mesh/broken',
  summary: 'A mesh with one inconsistency is refused.',
  routine: 'meshCheck',
  exposure: () => 'bad-input',
  runs: 400,
  inputs: {
    mesh: meshInput(),
    fault: choiceInput(Object.keys(FAULTS) as (keyof typeof FAULTS)[], (fault) => fault),
    place: numberInput(0, 1000),
  },
  shown: {
    place: null,
    starts: 'meshBuild.starts',
    ends: 'meshBuild.ends',
    arcs: 'meshBuild.arcs',
    arcCount: 'arcCount',
    nodeLoads: 'nodeLoads',
    elementLoads: 'elementLoads',
  },
  calls({ mesh, fault, place }) {
    const [init, build] = buildMesh(mesh, 'mesh', FAULTS[fault](mesh, place));
    // A debug build already refuses the mesh here.
    return [init!, { ...build!, result: 'build', stopUnless: 0 }, call('meshCheck', {}, { result: 'check' })];
  },
  clauses: {
    refused: {
      basis: 'documented',
      promise: 'The check returns 1 for inconsistent data.',
      check: (_, outputs) =>
        outputs.has('check') ? checkEqual('the status of meshCheck', outputs.number('check'), 1) : undefined,
    },
  },
});

function withNeighbours(mesh: Mesh, place: number, edit: (around: number[], vertex: number) => number[]): MeshArrays {
  const adjacency = adjacencyOf(mesh);
  const vertex = place % adjacency.length;
  return layOutMesh(mesh, adjacency.with(vertex, edit(adjacency[vertex]!, vertex)));
}

function withNegative(length: number, place: number): number[] {
  return new Array<number>(length).fill(1).with(place % length, -1);
}
