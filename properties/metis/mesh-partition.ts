import {
  call,
  defineProperty,
  elementsOfNodes,
  type Mesh,
  meshInput,
  partCountInput,
  repeated,
  type Violation,
  type Weights,
  weightsInput,
} from '../../src/property/index.ts';
import { dualGraph } from '../checks/dual.ts';
import { type Problem, partitionClauses } from '../checks/metis.ts';
import { cellBreaksRule } from '../checks/violations.ts';
import { asShares, type MetisOptions, meshArguments, optionArray } from './calls.ts';
import { commonInput, optionsInput, sizesInput, targetsInput } from './inputs.ts';

interface Inputs {
  readonly mesh: Mesh;
  readonly common: number;
  readonly partCount: number;
  readonly loads: Weights;
  readonly sizes: Weights;
  readonly targets: Weights;
  readonly options: MetisOptions;
}

// Not promised: a part for a node that is in no element. METIS gives it none either.
export const metisMeshPartition = defineProperty<Inputs>({
  id: 'metis/mesh-partition',
  summary: 'PartMeshDual gives each element a part, each node the part of an element, and the true cut or volume.',
  routine: 'metis5PartMeshDual',
  runs: 450,
  inputs: {
    mesh: meshInput({ bare: true, corners: ['isolated nodes'] }),
    common: commonInput,
    partCount: partCountInput(),
    loads: weightsInput('element loads', 1000),
    sizes: sizesInput,
    targets: targetsInput,
    options: optionsInput,
  },
  shown: { loads: 'elementLoads', sizes: 'sizes', targets: 'partShares', options: 'options' },
  calls: ({ mesh, common, partCount, loads, sizes, targets, options }) => [
    call('metis5PartMeshDual', {
      ...meshArguments(mesh),
      elementLoads: repeated(loads, mesh.elements.length),
      sizes: repeated(sizes, mesh.elements.length),
      common: [common],
      partCount: [partCount],
      partShares: asShares(repeated(targets, partCount)),
      options: optionArray(options, mesh.base),
    }),
  ],
  clauses: {
    ...partitionClauses(({ mesh }) => mesh.base, problemOf),
    'node-parts': {
      basis: 'implied',
      promise: 'A node is in the part of one of its elements.',
      check: ({ mesh }, outputs) => checkNodeParts(mesh, outputs.array('parts'), outputs.array('nodeParts')),
    },
  },
});

/** Given sizes without the volume option, Scotch reports the volume and METIS the cut. The manual does not say. */
function problemOf({ mesh, common, partCount, loads, sizes, targets, options }: Inputs): Problem {
  const vertexLoads = repeated(loads, mesh.elements.length);
  const problem = {
    graph: { ...dualGraph(mesh, common), ...(vertexLoads && { vertexLoads }) },
    sizes: repeated(sizes, mesh.elements.length),
    shares: asShares(repeated(targets, partCount)),
  };
  if (options === 'volume') return { ...problem, objectives: ['volume'] };
  return { ...problem, objectives: problem.sizes ? ['volume', 'cut'] : ['cut'] };
}

function checkNodeParts(mesh: Mesh, parts: readonly number[], nodeParts: readonly number[]): Violation | undefined {
  const node = elementsOfNodes(mesh).findIndex(
    (holders, at) => holders.length > 0 && !holders.some((element) => parts[element] === nodeParts[at]),
  );
  if (node < 0) return undefined;
  const facts = { output: 'nodeParts', index: node, observed: nodeParts[node] };
  return { ...cellBreaksRule(facts, 'is the part of an element that holds it'), vertices: [node] };
}
