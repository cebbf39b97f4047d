import { meshFiles } from '../../properties/mesh/files.ts';
import { excuse } from '../../src/property/index.ts';

export default [
  excuse(
    meshFiles,
    ['adjacency', 'accepted'],
    ({ mesh, routine, base }) => routine === 'meshLoad' && base === 1 - mesh.base,
  ),
];
