import { type MeshFileInputs, meshFiles } from '../../properties/mesh/files.ts';
import { excuse, type Outputs } from '../../src/property/index.ts';
import { isRefusedWith } from '../shared/failed-calls.ts';
import { holds } from '../shared/predictions.ts';

const BAD_ARCS = /invalid edge array|must not be connected together|arc data do not match/;

export default [
  excuse(meshFiles, ['adjacency'], keepsArcsInFileBase),
  excuse(
    meshFiles,
    ['accepted'],
    (inputs, outputs, failure) => isRefusedWith(outputs, failure, BAD_ARCS) && keepsArcsInFileBase(inputs, outputs),
  ),
];

function keepsArcsInFileBase(inputs: MeshFileInputs, outputs: Outputs): boolean {
  const { mesh, routine, base } = inputs;
  if (routine !== 'meshLoad' || base !== 1 - mesh.base) return false;
  const arcs = outputs.arrayOrNull('arcs')?.map((end) => end - mesh.base + base) ?? null;
  return holds(meshFiles, 'adjacency', inputs, outputs.with({ arcs }));
}
