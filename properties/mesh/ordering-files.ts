import {
  buildMesh,
  call,
  defineProperty,
  type Mesh,
  manualSection,
  meshInput,
  type Outputs,
  type Violation,
} from '../../src/property/index.ts';
import { checkEqual } from '../checks/arrays.ts';
import { nodeNamesOf, numbersOf } from '../checks/mesh-text.ts';
import { dissection } from './methods.ts';

const FILES = { orderingFile: 'meshOrderSave', mapFile: 'meshOrderSaveMap', treeFile: 'meshOrderSaveTree' } as const;

export const meshOrderingFiles = defineProperty({
  id: 'files/mesh-ordering',
  summary: 'The saved ordering, block map and tree of a mesh say what the computed arrays do.',
  routine: 'meshOrderSave',
  runs: 200,
  inputs: { mesh: meshInput({ labels: true }) },
  calls: ({ mesh }) => [
    ...buildMesh(mesh),
    call('stratInit'),
    call('stratMeshOrder', { source: dissection() }),
    call('meshOrderInit'),
    call('meshOrderCompute'),
    ...Object.entries(FILES).map(([file, routine]) => call(routine, { file })),
  ],
  clauses: {
    names: {
      basis: 'documented',
      section: manualSection('6.6'),
      promise: 'Each file counts the nodes, and names each by its label or else its index.',
      check: ({ mesh }, outputs) =>
        Object.entries(FILES)
          .map(([file, routine]) => {
            const violation =
              checkEqual(`the count in ${file}`, numbersOf(outputs.text(file))[0] ?? null, mesh.nodeCount) ??
              checkEqual(`the names in ${file}`, columnOf(outputs, file, 0), nodeNamesOf(mesh));
            return violation && { ...violation, routine };
          })
          .find(Boolean),
    },
    ranks: {
      basis: 'documented',
      section: manualSection('6.6'),
      promise: 'The ordering file gives each node its rank.',
      check: (_, outputs) => checkValues(outputs, 'orderingFile', outputs.array('permutation')),
    },
    blocks: {
      basis: 'documented',
      routine: 'meshOrderSaveMap',
      promise: 'The mapping file gives each node its column block.',
      check: ({ mesh }, outputs) => checkValues(outputs, 'mapFile', blocksOf(mesh, outputs)),
    },
    parents: {
      basis: 'documented',
      routine: 'meshOrderSaveTree',
      promise: "The tree file gives each node its block's parent, or -1.",
      check: ({ mesh }, outputs) =>
        checkValues(
          outputs,
          'treeFile',
          blocksOf(mesh, outputs).map((block) => outputs.array('tree')[block]!),
        ),
    },
  },
});

/** The first or the second number of each pair after the count. */
export function columnOf(outputs: Outputs, file: string, column: 0 | 1): number[] {
  return numbersOf(outputs.text(file))
    .slice(1)
    .filter((_, at) => at % 2 === column);
}

function checkValues(outputs: Outputs, file: string, expected: readonly number[]): Violation | undefined {
  return checkEqual(`the values in ${file}`, columnOf(outputs, file, 1), expected);
}

/** For each node, its block, counted from 0 as target domains are. */
function blocksOf({ nodeCount }: Mesh, outputs: Outputs): number[] {
  const ends = outputs.array('ranges').slice(1, Math.min(nodeCount, outputs.number('blockCount')) + 1);
  return outputs.array('permutation').map((rank) => ends.findIndex((end) => rank < end));
}
