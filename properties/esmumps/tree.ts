import {
  anySizeGraphInput,
  type Clause,
  call,
  choiceInput,
  defineProperty,
  type Graph,
  layOut,
  type Outputs,
  type Violation,
} from '../../src/property/index.ts';
import { type AssemblyTree, checkFronts, checkPaths, readAssemblyTree } from '../checks/assembly-tree.ts';
import { widthFor } from '../metis/calls.ts';

interface Inputs {
  readonly graph: Graph;
  readonly routine: 'esmumps' | 'esmumpsv';
  readonly elbowRoom: number;
}

// Scotch's manual does not describe this library. The promises are those of AMD, whose place it takes in MUMPS.
// Not promised: anything in `elen` and `last`, which MUMPS derives from the tree.
export const assemblyTree = defineProperty<Inputs>({
  id: 'esmumps/tree',
  summary: 'MUMPS gets an assembly tree that orders the matrix, with the front sizes of its symbolic factorisation.',
  routine: 'esmumps',
  runs: 300,
  largeRuns: 1,
  threaded: true,
  inputs: {
    graph: anySizeGraphInput({ outsizedOneIn: 150 }),
    routine: choiceInput(['esmumps', 'esmumpsv']),
    elbowRoom: choiceInput<number>([0, 1, 100], () => 'spare room'),
  },
  calls(inputs) {
    const graph = matrixOf(inputs);
    const { vertexCount, starts, arcs, vertexLoads } = layOut(graph);
    const lengths = { fronts: vertexCount, inverse: vertexCount, order: vertexCount };
    const args = {
      vertexCount,
      arcRoom: arcs.length + inputs.elbowRoom,
      parents: { initial: starts.slice(0, -1) },
      firstFree: arcs.length + 1,
      degrees: { initial: graph.neighbours.map((around) => around.length) },
      arcs: { initial: arcs.concat(new Array(inputs.elbowRoom).fill(0)) },
      ...(inputs.routine === 'esmumpsv' && { fronts: { initial: vertexLoads ?? new Array(vertexCount).fill(1) } }),
    };
    return [call(inputs.routine, args, { lengths, ...widthFor(graph) })];
  },
  blame: (at, { routine }) => (at === 'esmumps' ? routine : undefined),
  clauses: {
    tree: {
      basis: 'implied',
      promise: 'Each variable leads a front or belongs to one, and the fronts make a forest.',
      check: (_, outputs) => {
        const tree = treeIn(outputs);
        return 'expected' in tree ? tree : undefined;
      },
    },
    elimination: overTree(
      'The ends of each entry lie on one path to a root, so the tree gives an ordering.',
      checkPaths,
    ),
    'front-sizes': overTree(
      'Each front has the rows that a symbolic factorisation gives it, and a pivot of its parent among them.',
      (graph, tree) => (checkPaths(graph, tree) ? undefined : checkFronts(graph, tree)),
    ),
  },
});

/** MUMPS numbers from 1, and gives loads to `esmumpsv` alone. */
export function matrixOf({ graph, routine }: Inputs): Graph {
  const { neighbours, vertexLoads } = graph;
  return { base: 1, neighbours, ...(vertexLoads && routine === 'esmumpsv' && { vertexLoads }) };
}

function treeIn(outputs: Outputs): AssemblyTree | Violation {
  return readAssemblyTree(outputs.array('parents'), outputs.array('fronts'));
}

function overTree(promise: string, check: (graph: Graph, tree: AssemblyTree) => Violation | undefined): Clause<Inputs> {
  return {
    basis: 'implied',
    promise,
    check(inputs, outputs) {
      const tree = treeIn(outputs);
      return 'expected' in tree ? undefined : check(matrixOf(inputs), tree);
    },
  };
}
