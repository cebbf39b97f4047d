import {
  buildMesh,
  type Call,
  type Clause,
  call,
  defineProperty,
  type Graph,
  isHuge,
  MESH_CORNERS,
  type Mesh,
  meshInput,
  numberInput,
  total,
} from '../../src/property/index.ts';
import { checkEqual, checkRange } from '../checks/arrays.ts';
import { dualGraph, nodalGraph } from '../checks/dual.ts';
import { checkAccepted, checkSameGraph, inspectGraph, returnedGraph } from '../checks/returned-graph.ts';

const anyMesh = meshInput({ labels: true, corners: MESH_CORNERS });

export const nodalMeshGraph = defineProperty({
  id: 'mesh/nodal-graph',
  summary: 'The graph of a mesh joins the nodes that share an element, and can be used.',
  routine: 'meshGraph',
  runs: 200,
  inputs: { mesh: anyMesh },
  calls: ({ mesh }) => [
    ...buildMesh(mesh),
    call('graphInit', { graph: 'derived' }),
    call('meshGraph', { graph: 'derived' }),
    ...inspectGraph('derived'),
    ...(mesh.nodeCount > 0 && !isHuge(total(mesh.nodeLoads)) ? bisect() : []),
  ],
  clauses: derivedClauses(({ mesh }: { mesh: Mesh }) => nodalGraph(mesh)),
  blame: (routine) => (routine.startsWith('graph') ? 'meshGraph' : undefined),
});

// Not promised: that the dual carries the element loads.
export const dualMeshGraph = defineProperty({
  id: 'mesh/dual-graph',
  summary: 'The dual of a mesh joins the elements that share enough nodes, and can be used.',
  routine: 'meshGraphDual',
  runs: 350,
  inputs: { mesh: anyMesh, common: numberInput(1, 9) },
  calls: ({ mesh, common }) => [
    ...buildMesh(mesh),
    call('graphInit', { graph: 'derived' }),
    call('meshGraphDual', { graph: 'derived', common }),
    ...inspectGraph('derived'),
    ...(mesh.elements.length > 0 ? bisect() : []),
  ],
  clauses: derivedClauses(({ mesh, common }: { mesh: Mesh; common: number }, hasLoads) => ({
    ...dualGraph(mesh, common),
    ...(hasLoads && mesh.elementLoads && { vertexLoads: mesh.elementLoads }),
  })),
  blame: (routine) => (routine.startsWith('graph') ? 'meshGraphDual' : undefined),
});

function bisect(): Call[] {
  return [call('stratInit'), call('graphPart', { graph: 'derived', partCount: 2 })];
}

function derivedClauses<Inputs>(
  expected: (inputs: Inputs, hasLoads: boolean) => Graph,
): Record<string, Clause<Inputs>> {
  return {
    accepted: {
      basis: 'implied',
      promise: "The graph passes Scotch's own check.",
      check: (_, outputs) => checkAccepted(outputs, 'derived'),
    },
    'same-graph': {
      basis: 'documented',
      promise: "The graph has the mesh's base, and exactly the vertices and edges of its definition.",
      check(inputs, outputs) {
        const actual = returnedGraph(outputs, 'derived');
        const wanted = expected(inputs, actual.vertexLoads !== undefined);
        return checkEqual('the base', actual.base, wanted.base) ?? checkSameGraph(wanted, actual);
      },
    },
    usable: {
      basis: 'implied',
      routine: 'graphPart',
      promise: 'The graph can be partitioned.',
      check: (_, outputs) => (outputs.has('parts') ? checkRange('parts', outputs.array('parts'), 0, 1) : undefined),
    },
  };
}
