import { meshFiles } from '../../properties/mesh/files.ts';
import { excuse } from '../../src/property/index.ts';

export default [
  excuse(
    meshFiles,
    ['succeeds'],
    ({ mesh, dimensions }, _, { facts }) => mesh.base === 1 && dimensions > 0 && facts.call === 'meshGeomLoadScot',
  ),
];
