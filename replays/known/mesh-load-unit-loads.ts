import { meshFiles } from '../../properties/mesh/files.ts';
import { avoid } from '../../src/property/index.ts';
import { hasLoads, isLoaded, readsMeshFormat } from '../shared/mesh-files.ts';

export default [
  avoid(
    meshFiles,
    ({ mesh, routine }) =>
      readsMeshFormat(routine) && hasLoads(mesh) && !mesh.nodesFirst && !isLoaded(mesh.elementLoads),
  ),
];
