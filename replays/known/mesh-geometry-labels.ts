import { type MeshFileInputs, meshFiles } from '../../properties/mesh/files.ts';
import { type Signs, showing, touch } from '../../src/property/index.ts';
import { excuseFailedCall } from '../shared/failed-calls.ts';

// After the refusal, freeing the mesh meets mesh-load-labels.
const signs: Signs = { diesIn: /^meshFree$/, strays: 'writes' };

export default showing(signs, [
  touch(meshFiles, seeksElementLabel),
  excuseFailedCall(meshFiles, 'meshGeomLoadScot', /geometry data not found/, seeksElementLabel),
]);

function seeksElementLabel({ mesh, routine, dimensions }: MeshFileInputs): boolean {
  const startsWithElement = !mesh.nodesFirst && mesh.elements.length > 0;
  return routine === 'meshGeomLoadScot' && dimensions > 0 && mesh.labels !== undefined && startsWithElement;
}
