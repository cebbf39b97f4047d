import { type MeshFileInputs, meshFiles } from '../../properties/mesh/files.ts';
import { excuse, type Signs, showing, touch } from '../../src/property/index.ts';
import { isRefusedWith } from '../shared/failed-calls.ts';
import { isLoaded, readsMeshFormat } from '../shared/mesh-files.ts';

// The same files meet mesh-load-unit-loads first.
const signs: Signs = { diesIn: /^meshLoad$/ };

export default showing(signs, [
  touch(meshFiles, takesNodesForElements),
  excuse(
    meshFiles,
    ['accepted'],
    (inputs, outputs, failure) =>
      takesNodesForElements(inputs) && isRefusedWith(outputs, failure, /invalid element vertex load sum/),
  ),
]);

function takesNodesForElements({ mesh, routine }: MeshFileInputs): boolean {
  return readsMeshFormat(routine) && mesh.elements.length === 0 && !mesh.nodesFirst && isLoaded(mesh.nodeLoads);
}
