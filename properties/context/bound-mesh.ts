import {
  buildMesh,
  type Call,
  call,
  defineProperty,
  manualSection,
  meshInput,
  nameInput,
} from '../../src/property/index.ts';
import { meshTaskNames, meshTasks } from '../tasks/mesh.ts';
import { checkSameOutputs, perform } from '../tasks/task.ts';

export const boundMesh = defineProperty({
  id: 'context/bound-mesh',
  summary: 'A routine gives on a mesh that is bound to a context what it gives on the plain mesh.',
  routine: 'contextBindMesh',
  runs: 150,
  inputs: { mesh: meshInput(), task: nameInput(meshTaskNames) },
  calls: ({ mesh, task }) => [
    ...buildMesh(mesh),
    call('contextInit'),
    call('meshInit', { mesh: 'container' }),
    call('contextBindMesh'),
    ...perform(meshTasks[task](), 'plain', { mesh: 'mesh', original: 'mesh' }),
    call('randomReset'),
    ...perform(meshTasks[task](), 'bound', { mesh: 'container', original: 'mesh' }).map((one) =>
      sizedFor(mesh.nodeCount, one),
    ),
  ],
  blame: (routine, { task }) => (routine === 'contextBindMesh' ? task : undefined),
  clauses: {
    'same-as-plain': {
      basis: 'documented',
      section: manualSection('8.21'),
      promise: 'A container stands for its mesh in every routine that takes a mesh.',
      check: (_, outputs) => checkSameOutputs(outputs, 'plain', 'bound'),
    },
  },
});

/** Arrays are otherwise sized by `meshSize`, which is itself under test here. */
function sizedFor(nodes: number, one: Call): Call {
  return { ...one, lengths: { permutation: nodes, inverse: nodes, ranges: nodes + 1, tree: nodes } };
}
