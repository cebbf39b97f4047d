import { meshFiles } from '../../properties/mesh/files.ts';
import { type Signs, showing, touch } from '../../src/property/index.ts';
import { hasLoads, isLoaded, readsMeshFormat } from '../shared/mesh-files.ts';

const signs: Signs = { diesIn: /^meshLoad$/ };

export default showing(signs, [
  touch(
    meshFiles,
    ({ mesh, routine }) =>
      readsMeshFormat(routine) && hasLoads(mesh) && !mesh.nodesFirst && !isLoaded(mesh.elementLoads),
  ),
]);
