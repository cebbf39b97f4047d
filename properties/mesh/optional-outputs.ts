import {
  buildMesh,
  type Clause,
  call,
  defineProperty,
  meshInput,
  type Outputs,
  routines,
  subsetInput,
} from '../../src/property/index.ts';
import { checkEqual } from '../checks/arrays.ts';

const FIELDS = Object.keys(routines.meshData.parameters).filter((name) => name !== 'mesh');

export const optionalMeshOutputs = defineProperty({
  id: 'mesh/optional-outputs',
  summary: 'The accessors of a mesh give the same whichever of their outputs are null.',
  routine: 'meshData',
  runs: 300,
  inputs: { mesh: meshInput({ labels: true }), unwanted: subsetInput(FIELDS, (name) => `null ${name}`) },
  calls({ mesh, unwanted }) {
    const nulls = Object.fromEntries(unwanted.map((name) => [name, null]));
    // Only addresses are compared, since the length of an array may be among the null outputs.
    const lengths = Object.fromEntries(FIELDS.map((name) => [name, 0]));
    return [
      ...buildMesh(mesh),
      call('meshData', {}, { prefix: 'all', lengths }),
      call('meshData', nulls, { prefix: 'meshData', lengths }),
      call('meshSize', nulls, { prefix: 'meshSize' }),
    ];
  },
  clauses: { 'same-data': givesTheSame('meshData'), 'same-size': givesTheSame('meshSize') },
});

function givesTheSame(routine: 'meshData' | 'meshSize'): Clause<{ unwanted: readonly string[] }> {
  const read = (outputs: Outputs, name: string) => outputs.value(outputs.has(`${name}.place`) ? `${name}.place` : name);
  return {
    basis: 'documented',
    routine,
    promise: `Any output of ${routine} may be null, which changes none of the others.`,
    check: ({ unwanted }, outputs) =>
      FIELDS.filter((name) => name in routines[routine].parameters && !unwanted.includes(name))
        .map((name) => checkEqual(name, read(outputs, `${routine}.${name}`), read(outputs, `all.${name}`)))
        .find(Boolean),
  };
}
